// Keeps the keys turning slides after a slider, handle or answer has been used.

import Reveal from "reveal.js";

const FORWARD = ["ArrowRight", "PageDown"], BACK = ["ArrowLeft", "PageUp"];

/**
 * Leave a key to the handle or button that has the focus, if that uses it.
 * @param {KeyboardEvent} event
 */
export const isForDeck = ({ defaultPrevented, key, target }) =>
  !defaultPrevented && !(key === " " && target instanceof HTMLButtonElement);

/**
 * Left and right turn the slide, unless the control was reached with Tab or is a
 * text box, and Enter has not been pressed. A clicker's Page Up and Down always do.
 */
export function connectKeys() {
  let tabbed = false, entered = false;
  addEventListener("pointerdown", () => tabbed = entered = false, true);
  addEventListener("input", () => entered = false, true);
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (key === "Tab") [tabbed, entered] = [true, false];
    if (key === "Enter") entered = true;
    if (!(target instanceof HTMLElement)) return;
    if (!target.matches("input, .handle")) return;
    if (!FORWARD.includes(key) && !BACK.includes(key)) return;
    const isText = target instanceof HTMLInputElement && target.type === "text";
    if (key.startsWith("Arrow") && !entered && (tabbed || isText)) return;
    event.preventDefault();
    event.stopPropagation();
    target.blur();
    if (FORWARD.includes(key)) Reveal.next();
    else Reveal.prev();
  }, true);
}
