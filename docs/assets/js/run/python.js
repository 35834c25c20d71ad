// Queues jobs for the worker that runs Python, and stops them.

import { LANGUAGE } from "../site.js";

/**
 * @typedef {object} Job
 * @property {string} source
 * @property {boolean} [numpy] whether it needs NumPy even if it imports none
 * @property {string} [exercise] the check to apply, instead of just running
 * @property {string[]} [files] the addresses of data files
 *
 * @typedef {object} Message from the worker, about the running job
 * @property {string} [state] the name of a text in templates/controls.html
 * @property {boolean} [last] whether the job has ended
 * @property {number} [progress] of the download, from 0 to 1
 * @property {string} [stdout]
 * @property {string} [stderr]
 * @property {string} [error] a traceback
 * @property {{passed: boolean, messages: string[], details: Record<string, string>}} [verdict]
 */

// After these, the next job gets a new worker.
const FATAL = ["stopped", "offline", "stalled", "unable", "crashed"];
const DOWNLOAD_TIMEOUT_MS = 20_000; // with no byte received
const START_TIMEOUT_MS = 120_000;

/** @type {Worker | undefined} */
let worker;
/** @type {{job: Job, listener?: (message: Message) => void}[]} */
const queue = []; // the first is running
let state = "";
let hasStarted = false;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timeout;

/** End the running job. @param {string} state */
const end = (state) => receive({ state, last: true });

/** @param {Message} message */
function receive(message) {
  if (state === "starting" && message.state) {
    dispatchEvent(new Event("python-ready"));
  }
  state = message.state ?? state;
  clearTimeout(timeout);
  if (state === "loading") {
    timeout = setTimeout(end, DOWNLOAD_TIMEOUT_MS, "stalled");
  }
  if (state === "starting") {
    timeout = setTimeout(end, START_TIMEOUT_MS, "unable");
  }
  if (FATAL.includes(state)) {
    worker?.terminate();
    worker = undefined;
  }
  const running = message.last ? queue.shift() : queue[0];
  running?.listener?.(message);
  if (message.last) runNext();
}

function runNext() {
  if (!queue.length) return;
  if (typeof WebAssembly !== "object") return end("unable");
  if (!worker) {
    receive({ state: "loading" });
    const address = new URL("worker.js", import.meta.url);
    const created = new Worker(address, { type: "module" });
    worker = created;
    // A terminated worker's last messages are ignored.
    created.onmessage = ({ data }) => created === worker && receive(data);
    created.onerror = () => created === worker && end("offline");
  }
  worker.postMessage({ ...queue[0].job, language: LANGUAGE });
}

/** Start Python while the learner reads. @param {boolean} numpy */
export function warmUp(numpy) {
  if (!hasStarted) start({ source: "", numpy });
}

/**
 * Queue a job, and return a function that stops it.
 * @param {Job} job
 * @param {(message: Message) => void} [listener]
 */
export function start(job, listener) {
  hasStarted = true;
  const entry = { job, listener };
  queue.push(entry);
  // Deferred, so that even an instant failure comes after this has returned.
  if (queue.length === 1) queueMicrotask(runNext);
  else listener?.({ state: queue[0].listener ? "waiting" : "starting" });
  return () => {
    const place = queue.indexOf(entry);
    if (place === 0) return end("stopped");
    if (place > 0) queue.splice(place, 1);
    listener?.({ state: "stopped", last: true });
  };
}
