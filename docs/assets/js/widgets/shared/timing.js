// Things that take time: waiting for a pause, and animation.

/** @type {(action: () => void, delay: number) => () => void} */
export function debounce(action, delay) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  };
}

/**
 * Act a delay after the first call, however many more come meanwhile.
 * @type {(action: () => void, delay: number) => () => void}
 */
export function throttle(action, delay) {
  let waiting = false;
  return () => {
    if (waiting) return;
    waiting = true;
    setTimeout(() => {
      waiting = false;
      action();
    }, delay);
  };
}

export const reducedMotion = () =>
  matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Call `frame` with the seconds elapsed, for as long as it returns true.
 * Returns the function that stops it.
 * @type {(frame: (seconds: number) => boolean) => () => void}
 */
export function animate(frame) {
  const began = performance.now();
  function tick() {
    if (frame((performance.now() - began) / 1000)) later();
  }
  const later = () => void (request = requestAnimationFrame(tick));
  // The first frame is left to what the click itself has drawn.
  let request = requestAnimationFrame(later);
  return () => cancelAnimationFrame(request);
}

/**
 * Ease some numbers to new values; under reduced motion, jump there.
 * @type {(from: number[], to: number[], show: (now: number[]) => void,
 *   duration?: number) => () => void}
 */
const glide = (from, to, show, duration = 0.7) =>
  animate((seconds) => {
    const t = reducedMotion() ? 1 : Math.min(seconds / duration, 1);
    const left = 1 - t * t * (3 - 2 * t);
    show(to.map((end, j) => end + (from[j] - end) * left));
    return t < 1;
  });

/** Glides of which a new one, or `stop`, ends the one before. */
export class Glider {
  stop = () => {};

  /** @type {(...how: Parameters<typeof glide>) => void} */
  start(...how) {
    this.stop();
    this.stop = glide(...how);
  }
}
