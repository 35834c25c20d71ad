// Magnifies a live figure, text and all, to fill the screen or a slide.

import { make, part } from "../dom.js";

// The least widths at which the two layouts of widgets.css are comfortable.
const PHONE_LAYOUT = 328, WIDE_LAYOUT = 640;

/**
 * Keep a figure's frame as tall and as wide as the element around it. It never
 * shrinks, so a short screen scrolls. Returns the observer that does this.
 * @param {Element} screen
 */
export function magnify(screen) {
  const frame = part(screen, ".frame");
  const observer = new ResizeObserver(([{ contentRect: room }]) => {
    if (!room.height) return;
    frame.style.width = `${room.width}px`;
    const least = room.width < WIDE_LAYOUT ? PHONE_LAYOUT : WIDE_LAYOUT;
    const most = Math.min(room.height / frame.offsetHeight, room.width / least);
    const scale = Math.max(most, 1);
    frame.style.width = `${room.width / scale}px`;
    frame.style.scale = `${scale}`;
  });
  observer.observe(screen);
  return observer;
}

/**
 * Move a figure into a dialog that covers the page, or put it back.
 * @param {HTMLElement} figure
 */
export function toggleFullScreen(figure) {
  const open = figure.querySelector("dialog");
  if (open) return open.close();
  const screen = part(figure, ".screen"), button = part(figure, ".enlarge");
  figure.style.paddingTop = `${screen.offsetHeight}px`; // keeps its place
  const dialog = /** @type {HTMLDialogElement} */ (make("dialog", "", screen));
  figure.prepend(dialog);
  dialog.setAttribute("aria-label", `${button.firstChild?.textContent}`);
  dialog.showModal();
  button.focus({ preventScroll: true });
  const observer = magnify(screen);
  screen.requestFullscreen?.().catch(() => {}); // the dialog alone will do
  screen.onfullscreenchange = () => {
    if (!document.fullscreenElement) dialog.close();
  };
  dialog.onclose = () => {
    observer.disconnect();
    dialog.replaceWith(screen); // this also ends the browser's full screen
    figure.removeAttribute("style");
    part(screen, ".frame").removeAttribute("style");
    button.focus({ preventScroll: true });
  };
}
