// The learner's work in localStorage. Later releases must go on reading this:
//
//   linreg-course:v1:exercise:NAME   {"code": "…", "passed": "…", "solved": true, "aside": ["…"]}
//   linreg-course:v1:example:NAME    {"code": "…", "aside": ["…"]}
//   linreg-course:v1:quiz:NAME       {"answer": "…", "solved": true}
//   linreg-course:v1:learner:name    {"answer": "…"}
//
// Every field is optional. Each answer has its own key, so two tabs cannot
// overwrite each other's answers.

/**
 * @typedef {object} Work
 * @property {string} [code] absent while unedited, so each language shows its own starter
 * @property {string} [passed] the code that last passed Check
 * @property {string[]} [aside] what Reset or a loaded file replaced, newest first
 * @property {string} [answer] a number as it was typed, or the place of a choice from 0
 * @property {boolean} [solved]
 * @property {boolean} [unsaved] never stored: the storage is full or blocked
 */

const PREFIX = "linreg-course:v1:";
const LAST_SOLVED = "linreg-course:last-solved";

/** Return an entry's valid fields. @param {string} key @returns {Work} */
function read(key) {
  /** @type {Record<string, any>} */
  let work = {};
  try {
    work = { ...JSON.parse(localStorage.getItem(PREFIX + key) ?? "{}") };
  } catch { /* blocked or damaged */ }
  for (const field of ["code", "passed", "answer"]) {
    if (typeof work[field] !== "string") delete work[field];
  }
  if (work.solved !== true) delete work.solved;
  work.aside = [work.aside].flat().filter((code) => typeof code === "string");
  return work;
}

/** Return every entry, by `kind:name`. @returns {Record<string, Work>} */
export function allWork() {
  try {
    const keys = Object.keys(localStorage).filter((k) => k.startsWith(PREFIX));
    const names = keys.map((key) => key.slice(PREFIX.length));
    return Object.fromEntries(names.map((name) => [name, read(name)]));
  } catch {
    return {};
  }
}

/** Return the `kind:name` of the task that was solved last, or "". */
export const lastSolved = () => localStorage.getItem(LAST_SOLVED) ?? "";

/**
 * Store all the entries or none of them, and return whether there was room.
 * @param {Record<string, Work>} entries
 */
export function writeAll(entries) {
  /** @type {[string, string | null][]} */
  const undo = [];
  try {
    // Where storage is blocked, partials/scheme.html gives Material a stand-in.
    if (!(localStorage instanceof Storage)) return false;
    for (const [name, work] of Object.entries(entries)) {
      const old = localStorage.getItem(PREFIX + name);
      localStorage.setItem(PREFIX + name, JSON.stringify(work));
      undo.unshift([PREFIX + name, old]);
    }
  } catch {
    for (const [key, old] of undo) {
      if (old === null) localStorage.removeItem(key);
      else localStorage.setItem(key, old);
    }
    return false;
  }
  dispatchEvent(new Event("work-stored"));
  return true;
}

/** @param {string} key */
function noteSolved(key) {
  try {
    const isFirst = !lastSolved();
    localStorage.setItem(LAST_SOLVED, key);
    // Safari clears the storage of a site that is not visited for a week.
    if (isFirst) navigator.storage?.persist?.();
  } catch { /* full or blocked, which the caller finds too */ }
}

/**
 * Return `read` and `write` for one entry. If storage fails, it is kept in memory.
 * @param {"exercise" | "example" | "quiz" | "learner"} kind
 * @param {string | undefined} name
 * @param {() => void} onChange called when any work may have changed
 */
export function storedWork(kind, name, onChange) {
  const key = `${kind}:${name}`;
  let work = read(key);
  onAnyChange(() => {
    if (!work.unsaved) work = read(key);
    onChange();
  });
  return {
    read: () => work,
    /** @param {Work} changes */
    write(changes) {
      if (changes.solved) noteSolved(key);
      work = { ...work, ...changes, unsaved: undefined };
      if (!writeAll({ [key]: work })) work.unsaved = true;
    },
  };
}

/**
 * Call a function after a change here or in another tab, and after Back.
 * @param {() => void} listener
 */
export function onAnyChange(listener) {
  for (const event of ["work-stored", "storage", "pageshow"]) {
    addEventListener(event, listener);
  }
}
