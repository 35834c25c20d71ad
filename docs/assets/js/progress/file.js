// All of a learner's work as one file. Later releases must go on reading it:
//
//   {"format": "linreg-course", "version": 1, "name": "…", "saved": "ISO time",
//    "entries": {"exercise:NAME": {…}, "example:NAME": {…}, "quiz:NAME": {…}}}
//
// Each entry is as storage.js describes it.

/** @typedef {import("../storage.js").Work} Work */
/** @typedef {Record<string, Work>} Entries */

const FORMAT = "linreg-course";
export const MAX_BYTES = 20e6; // four times what a browser can store

/** Its message names one of the texts of the page `progress`. */
export class LoadError extends Error {}

/**
 * Return the file's JSON.
 * @param {string} name the learner's
 * @param {Entries} entries
 */
export function fileText(name, entries) {
  const saved = new Date().toISOString();
  const file = { format: FORMAT, version: 1, name, saved, entries };
  return JSON.stringify(file, null, 1);
}

/** @param {any} value */
const isRecord = (value) => value?.constructor === Object;

/** @param {[string, any]} entry */
function isValid([key, work]) {
  if (!/^[a-z]+:./.test(key) || !isRecord(work)) return false;
  const { code = "", passed = "", answer = "" } = work;
  const { solved = false, aside = [] } = work;
  return typeof solved === "boolean" && Array.isArray(aside) &&
    [code, passed, answer, ...aside].every((text) => typeof text === "string");
}

/**
 * Return what a file holds, or throw the name of what is wrong with it.
 * @param {string} text
 * @returns {{name: string, entries: Entries}}
 */
export function readFile(text) {
  const file = JSON.parse(text.trim());
  if (file?.format !== FORMAT) throw new LoadError("foreign");
  if (file.version > 1) throw new LoadError("newer");
  const { version, name = "", entries } = file;
  const valid = version === 1 && typeof name === "string" &&
    isRecord(entries) && Object.entries(entries).every(isValid);
  if (!valid) throw new LoadError("damaged");
  return { name, entries };
}

/**
 * Return two records of one task as one. A solved record wins, or else the
 * local one. The other's code is added to `aside`.
 * @param {Work} local
 * @param {Work} loaded
 * @returns {Work}
 */
export function merged(local, loaded) {
  const [winner, loser] = loaded.solved && !local.solved
    ? [loaded, local]
    : [local, loaded];
  const work = { ...loser, ...winner };
  const replaced = loser.passed === work.passed ? undefined : loser.passed;
  const versions = [loser.code, replaced, winner.aside, loser.aside].flat();
  work.aside = [...new Set(versions)]
    .flatMap((code) => code === undefined || code === work.code ? [] : [code]);
  return work;
}
