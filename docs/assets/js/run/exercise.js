// Connects an exercise's Check button, and shows the verdict.

import { controls } from "./controls.js";
import { make, part } from "../dom.js";

/** @param {HTMLElement} root */
export function exercise(root) {
  const status = part(root, "[role=status]");
  controls(root, {
    kind: "exercise",
    original: part(root, "textarea").textContent ?? "",
    job: {
      exercise: root.dataset.exercise,
      numpy: root.dataset.needs === "numpy",
    },
    clear: () => delete status.dataset.result,
    onMessage({ verdict, last }) {
      if (verdict) {
        const details = make("dl", "");
        for (const [name, text] of Object.entries(verdict.details)) {
          details.append(make("dt", "", name), make("dd", "", text.trimEnd()));
        }
        status.replaceChildren(
          ...verdict.messages.map((message) => make("p", "", message)),
          details,
        );
      }
      if (last) status.dataset.result = verdict?.passed ? "pass" : "fail";
    },
  }).edit(part(root, ".editor"));
}
