// Puts an action off until the calls for it have paused.

/** @type {(action: () => void, delay: number) => () => void} */
export function debounce(action, delay) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  };
}
