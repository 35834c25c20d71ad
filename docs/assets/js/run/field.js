// A box to type code in: a textarea at once, and CodeMirror once it has loaded.

import { make, part } from "../dom.js";

/** @typedef {{show(code: string): void, focus(): void}} Field */

/**
 * @param {HTMLElement} box holds a .sheet, with the code and a textarea on it
 * @param {object} handlers
 * @param {(code: string) => void} handlers.onEdit
 * @param {() => void} handlers.onSubmit
 * @param {() => void} handlers.onFailure called if CodeMirror does not arrive
 * @returns {Field}
 */
export function field(box, { onEdit, onSubmit, onFailure }) {
  const sheet = part(box, ".sheet");
  const area = /** @type {HTMLTextAreaElement} */ (part(box, "textarea"));
  area.readOnly = area.spellcheck = false;
  area.autocapitalize = "off";
  area.setAttribute("autocorrect", "off");
  part(sheet, ".highlight").inert = true;
  // The sheet sets the size, and shows the code until the textarea has focus.
  const copyToSheet = () => {
    const lines = area.value.split("\n").flatMap((text) => {
      const line = make("span", "line", text);
      line.style.setProperty("--indent", `${text.search(/\S|$/)}`);
      return ["\n", line];
    });
    part(sheet, "pre").replaceChildren(make("code", "", ...lines.slice(1)));
  };
  /** @type {PointerEvent | undefined} Where the caret was asked for. */
  let tap;
  /** @type {Field} */
  let current = {
    focus: () => area.focus({ preventScroll: true }),
    show(code) {
      if (code === area.value) return;
      area.value = code;
      copyToSheet();
    },
  };
  area.oninput = () => {
    tap = undefined;
    copyToSheet();
    onEdit(area.value);
  };

  // Tab indents only after a click or a key in here. Someone who is tabbing
  // through the page passes straight on, and Escape lets anyone else go.
  let tabIndents = false;
  box.onpointerdown = (event) => {
    tabIndents = true;
    tap = event;
  };
  box.addEventListener("focusout", ({ relatedTarget }) => {
    tabIndents &&= box.contains(/** @type {Node} */ (relatedTarget));
  });
  box.onkeydown = ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) onSubmit();
    if (key !== "Tab" && key !== "Shift") tabIndents = key !== "Escape";
  };

  // Swapping editors in the middle of a Hangul syllable would break it.
  let composed = Promise.resolve();
  area.addEventListener("compositionstart", () => {
    composed = new Promise((resolve) =>
      area.addEventListener("compositionend", () => setTimeout(resolve))
    );
  });
  area.onfocus = () =>
    import("./editor.js").then(async ({ upgrade }) => {
      await composed;
      if (area.isConnected) {
        current = upgrade(box, area, onEdit, () => tabIndents, tap);
      }
    }, onFailure);
  if (document.activeElement === area) area.dispatchEvent(new Event("focus"));
  return { show: (code) => current.show(code), focus: () => current.focus() };
}
