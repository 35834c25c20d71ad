// The editor and buttons that examples and exercises share: Run or Check, Stop,
// Reset and Bring my code back.

import { part, textsOf } from "../dom.js";
import { field } from "./field.js";
import { start } from "./python.js";
import { storedWork } from "../storage.js";

/**
 * @typedef {object} View
 * @property {"example" | "exercise"} kind
 * @property {string} original the code before any edit
 * @property {Partial<import("./python.js").Job>} job
 * @property {(message: import("./python.js").Message) => void} onMessage
 * @property {() => void} clear takes away the last result
 */

/**
 * @param {HTMLElement} root
 * @param {View} view
 */
export function controls(root, { kind, original, job, onMessage, clear }) {
  const bar = part(root, ".run-bar");
  const status = part(root, "[role=status]");
  const runButton = part(bar, ".run, .check");
  const stop = part(bar, ".stop");
  const reset = part(bar, ".reset");
  const restore = part(bar, ".restore");
  const progress = part(bar, "progress");
  const texts = textsOf(bar);
  const work = storedWork(kind, root.dataset[kind], draw);
  /** @type {import("./field.js").Field | undefined} */
  let editor;
  /** @type {(() => void) | undefined} Stops the job, while there is one. */
  let cancel;
  let isEditing = false;
  let submitted = ""; // the code of the last job
  const code = () => isEditing ? work.read().code ?? original : original;

  function draw() {
    const focused = document.activeElement;
    const { aside, solved = false, unsaved } = work.read();
    if (isEditing) editor?.show(code());
    // After an edit, a failure's advice stays on show, but a pass is removed.
    if (status.dataset.result && code() !== submitted) {
      if (status.dataset.result === "pass") status.replaceChildren();
      delete status.dataset.result;
    }
    root.classList.toggle("editing", isEditing);
    root.toggleAttribute("data-solved", solved && !unsaved);
    part(bar, ".unsaved").hidden = !unsaved;
    reset.hidden = kind === "example" ? !isEditing : code() === original;
    restore.hidden = !editor || !aside?.length;
    stop.hidden = !cancel;
    runButton.ariaDisabled = String(!!cancel);
    if (bar.contains(focused) && focused?.matches("[hidden]")) {
      runButton.focus();
    }
  }

  function clearResult() {
    cancel?.();
    delete root.dataset.state;
    status.replaceChildren();
    clear();
  }

  function submit() {
    if (cancel) return;
    clearResult();
    submitted = code();
    cancel = start({ source: submitted, ...job }, (message) => {
      const { state, verdict } = message;
      if (message.progress) {
        progress.setAttribute("value", `${message.progress}`);
      }
      if (state) {
        root.dataset.state = state;
        status.textContent = texts[state];
        progress.hidden = !["loading", "starting"].includes(state);
        progress.removeAttribute("value");
      }
      onMessage(message);
      if (verdict?.passed) work.write({ solved: true, passed: submitted });
      if (message.last) {
        cancel = undefined;
        draw();
      }
    });
    draw();
  }

  // The buttons come disabled, since a press before this script would be lost.
  bar.querySelectorAll("button").forEach((button) => button.disabled = false);
  runButton.onclick = submit;
  stop.onclick = () => cancel?.();
  // Neither button drops what the learner wrote: it is put aside.
  reset.onclick = () => {
    const { code, aside = [] } = work.read();
    const kept = code ? [...new Set([code, ...aside])] : aside;
    work.write({ code: undefined, aside: kept });
    isEditing = kind === "exercise";
    clearResult();
    draw();
  };
  restore.onclick = () => {
    const { code, aside: [newest, ...older] = [] } = work.read();
    work.write({ code: newest, aside: code ? [...older, code] : older });
    isEditing = true;
    clearResult();
    draw();
  };

  return {
    texts,
    edited: work.read().code !== undefined,
    /** Let the learner edit the code in a box. @param {HTMLElement} box */
    edit(box) {
      editor ??= field(box, {
        onEdit(text) {
          work.write({ code: text === original ? undefined : text });
          draw();
        },
        onSubmit: submit,
        onFailure() {
          if (!status.dataset.result && !cancel) {
            status.textContent = texts.plain;
          }
        },
      });
      isEditing = true;
      draw();
      return editor;
    },
  };
}
