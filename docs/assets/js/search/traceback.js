// Finds the error in what a learner pastes, and compares it with known ones.

import { words } from "./words.js";

// A search box turns line breaks into spaces, so lines cannot be counted on.
// patsy quotes another error within its own, after "factor: ".
const ERROR = /(?<!factor: )\b\w{0,40}(?:Error|Exception|Warning):/g;
const AFTERWARDS = /\s+at \S+\(|\s+File "|(?<=\w{3}\.)\s/; // frames, or advice
const MAX_LETTERS = 160;
// What differs from one program to the next, and kinds that cover many faults.
const GENERIC =
  /(?<!\w)(['"]).*?\1|\b(?:Value|Type|Attribute|Index|Import|Runtime|User)(?:Error|Warning)\b/g;
const MIN_SHARED = 0.7; // of a known error's words

/**
 * Return the last error in a text, which is the cause of any others, as one
 * sentence (`text`) and with what follows (`whole`). With no error, both are
 * the text's start.
 * @param {string} text
 */
export function lastError(text) {
  const error = [...text.matchAll(ERROR)].at(-1);
  const start = error?.index ?? 0;
  const whole = text.slice(start, start + MAX_LETTERS);
  const isError = error !== undefined;
  return { text: isError ? whole.split(AFTERWARDS)[0] : whole, whole, isError };
}

/** Return whether a pasted error is a known one. @param {string} known @param {string} pasted */
export function isSameError(known, pasted) {
  const keywords = words(lastError(known).text.replace(GENERIC, " "))
    .filter((word) => /^[a-z]{3}/.test(word));
  const given = words(lastError(pasted).whole);
  const shared = keywords.filter((word) => given.includes(word));
  return shared.length / keywords.length >= MIN_SHARED;
}
