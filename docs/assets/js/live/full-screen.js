// A figure that fills the screen. It stays where it is in the document and
// covers the page. A modal <dialog> or the browser's own full screen would have
// a slow phone style the whole page again, so only a wide screen gets the latter.

const MARGIN = 0.96; // the share of the screen that the figure may take
const WIDEST = 2.1; // times its height
const WORTH = 1.1; // the least growth for which it is drawn again
// The least widths at which the two layouts of widgets.css are comfortable.
const [PHONE_LAYOUT, WIDE_LAYOUT] = [328, 660];

/**
 * Magnify the frame, text and all, until it is as tall as the screen, and
 * widen it to fill the rest. It never shrinks: a short screen scrolls.
 * @type {(frame: HTMLElement, screen: HTMLElement) => void}
 */
function fit(frame, screen) {
  const width = MARGIN * screen.clientWidth;
  const growth = width / frame.getBoundingClientRect().width;
  if (width < WIDE_LAYOUT && growth >= 1 && growth < WORTH) return;
  frame.style.width = `${width}px`;
  const height = frame.offsetHeight;
  const least = width < WIDE_LAYOUT ? PHONE_LAYOUT : WIDE_LAYOUT;
  const scale = Math.max(
    1,
    Math.min(MARGIN * screen.clientHeight / height, width / least),
  );
  frame.style.width = `${Math.min(width / scale, WIDEST * height)}px`;
  frame.style.scale = `${scale}`;
}

/**
 * Cover the page with a figure, and return the function that undoes it.
 * @type {(frame: HTMLElement, button: HTMLElement) => () => void}
 */
function enlarge(frame, button) {
  const screen = /** @type {HTMLElement} */ (frame.parentElement);
  const figure = /** @type {HTMLElement} */ (screen.parentElement);
  const isWide = innerWidth >= WIDE_LAYOUT;
  const modal = {
    role: "dialog",
    "aria-modal": "true",
    "aria-label": button.innerText,
    tabindex: "0",
  };
  button.focus({ preventScroll: true });
  const { width, height } = frame.getBoundingClientRect();
  figure.style.paddingTop = `${height}px`; // so the page keeps its place
  frame.style.width = `${width}px`;
  for (const entry of Object.entries(modal)) screen.setAttribute(...entry);

  // The page is covered at once, and the figure grows in the next frame.
  const watcher = new ResizeObserver(() => fit(frame, screen));
  const left = new AbortController(), { signal } = left;
  requestAnimationFrame(() =>
    setTimeout(() => signal.aborted || watcher.observe(screen))
  );
  addEventListener("keydown", (event) => {
    if (event.key === "Escape") button.click();
    // The screen is the first stop for the keyboard, and the button the last.
    const [from, to] = event.shiftKey ? [screen, button] : [button, screen];
    if (event.key !== "Tab" || event.target !== from) return;
    event.preventDefault();
    to.focus();
  }, { signal });
  const Watcher = Reflect.get(self, "CloseWatcher"); // hears Android's Back
  if (Watcher) new Watcher({ signal }).onclose = () => button.click();
  const onChange = () => document.fullscreenElement || button.click();
  addEventListener("fullscreenchange", onChange, { signal });
  if (isWide) screen.requestFullscreen?.().catch(() => {}); // it may refuse

  return () => {
    left.abort();
    watcher.disconnect();
    button.focus({ preventScroll: true });
    for (const name in modal) screen.removeAttribute(name);
    for (const element of [frame, figure]) element.removeAttribute("style");
    if (document.fullscreenElement) document.exitFullscreen();
  };
}

/** @type {(frame: HTMLElement, button: HTMLElement) => void} */
export function connectFullScreen(frame, button) {
  /** @type {(() => void) | void} */
  let leave;
  button.onclick = () => {
    leave = leave ? leave() : enlarge(frame, button);
  };
}
