// Finds the error in what a learner pastes, and compares it with known ones.

import { words } from "./words.js";

// A search box turns line breaks into spaces, so lines cannot be counted on.
// patsy quotes another error within its own, after "factor: ".
const ERROR = /(?<!factor: )\b\w{0,40}(?:Error|Exception|Warning):/g;
const AFTERWARDS = /\s+at \S+\(|\s+File "|(?<=\w{3}\.)\s/; // frames, or advice
const MAX_LETTERS = 160;
// What differs from one program to the next, and kinds that cover many faults.
const UNTELLING =
  /(?<!\w)(['"]).*?\1|\b(?:Value|Type|Attribute|Index|Import|Runtime|User)(?:Error|Warning)\b/g;
const MIN_SHARED = 0.7; // of a known error's words

/**
 * Return the last error in a text, which is the cause of any others, both as
 * one sentence and with what follows. With no error, return the text's start.
 * @param {string} text
 */
export function gist(text) {
  const error = [...text.matchAll(ERROR)].at(-1);
  const start = error?.index ?? 0;
  const whole = text.slice(start, start + MAX_LETTERS);
  const isError = error !== undefined;
  return { text: isError ? whole.split(AFTERWARDS)[0] : whole, whole, isError };
}

/** Return whether a pasted error is a known one. @param {string} known @param {string} pasted */
export function isSameError(known, pasted) {
  const telling = words(gist(known).text.replace(UNTELLING, " "))
    .filter((word) => /^[a-z]{3}/.test(word));
  const given = words(gist(pasted).whole);
  const shared = telling.filter((word) => given.includes(word));
  return shared.length / telling.length >= MIN_SHARED;
}
