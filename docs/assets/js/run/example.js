// Connects an example's Run and Edit buttons, and shows what it prints.

import { controls } from "./controls.js";
import { make, part } from "../dom.js";

const OUTPUT_INTERVAL_MS = 250;

/** @param {HTMLElement} root */
export function example(root) {
  const output = part(root, ".output");
  const text = part(output, "samp");
  const published = text.textContent;
  const warnings = make("pre", "warnings");
  warnings.tabIndex = 0; // it may scroll
  const files = [...root.querySelectorAll("a[download]")].map(String);
  // Output is buffered, or an endless loop of prints would freeze the page.
  let buffer = "";
  const flush = () => {
    if (buffer) text.append(buffer);
    buffer = "";
  };
  const { edit, edited, texts } = controls(root, {
    kind: "example",
    original: root.dataset.copy ?? "",
    job: { files },
    clear() {
      text.textContent = published;
      output.style.minHeight = "";
      warnings.remove();
    },
    onMessage({ state, stdout, stderr, error, last }) {
      if (state === "running") {
        // The lesson below must not jump while the output is written again.
        output.style.minHeight = `${output.offsetHeight}px`;
        text.textContent = warnings.textContent = "";
      }
      if (stdout && !buffer) setTimeout(flush, OUTPUT_INTERVAL_MS);
      buffer += stdout ?? "";
      if (last) flush();
      if (error) text.append(make("span", "error", error));
      if (stderr) {
        warnings.append(stderr);
        output.after(warnings);
      }
      if (last) output.style.minHeight = "";
      if (last && error) output.scrollTop = output.scrollHeight;
    },
  });
  const area = make("textarea", "");
  area.ariaLabel = texts.editor;
  const backdrop = make("div", "highlight", make("pre", ""));
  const box = make("div", "editor", make("div", "sheet", backdrop, area));
  const open = () => {
    part(root, ".run-bar").before(box);
    return edit(box);
  };
  part(root, ".edit").onclick = () => open().focus();
  if (edited) open();
}
