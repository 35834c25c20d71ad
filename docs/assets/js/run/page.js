// Connects a page's Run, Edit and Check buttons. Nothing large loads unasked.

import { part, textsOf } from "../dom.js";
import { example } from "./example.js";
import { exercise } from "./exercise.js";
import { warmUp } from "./python.js";
import { isNumpy, missingFiles, sizeOf } from "./runtime.js";

const NEEDS_NUMPY = "[data-run=numpy], [data-needs=numpy]";
const SMALL_BYTES = 500_000; // a new release of the checker, but not of Python

/** @type {(selector: string) => NodeListOf<HTMLElement>} */
const all = (selector) => document.querySelectorAll(selector);

/** Show each button's download size, and start Python if it is cached. */
async function prepare() {
  const missing = await missingFiles();
  const withNumpy = sizeOf(missing);
  const withoutNumpy = sizeOf(missing.filter((file) => !isNumpy(file)));
  for (const bar of all(".run-bar")) {
    const bytes = bar.closest(NEEDS_NUMPY) ? withNumpy : withoutNumpy;
    const text = textsOf(bar).size.replace("{size}", (bytes / 1e6).toFixed(1));
    part(bar, ".size").textContent = bytes < SMALL_BYTES ? "" : text;
  }
  if (withoutNumpy < SMALL_BYTES) {
    warmUp(withNumpy < SMALL_BYTES && all(NEEDS_NUMPY).length > 0);
  }
}

export function mount() {
  all(".example[data-run]").forEach(example);
  all(".exercise").forEach(exercise);
  // If the list of files does not come, pressing a button will say so.
  const tryToPrepare = () => prepare().catch(() => {});
  addEventListener("python-ready", tryToPrepare);
  tryToPrepare();
}
