// Cuts the piece of a section that shows why it was found.

import { isKorean, isStopWord, stem } from "./words.js";

const LENGTH = 130; // letters
const LEAD = 30; // letters before the first match

/**
 * Return the excerpt in pieces. Those at odd indices match the query.
 * @param {string} text @param {string[]} queryWords free of symbols
 */
export function excerpt(text, queryWords) {
  const stems = queryWords.filter((word) => !isStopWord(word)).map(stem)
    .filter((root) => root.length > (isKorean(root) ? 1 : 2))
    .map((root) => isKorean(root) ? [...root].join(" ?") : `\\b${root}[a-z]*`);
  const pattern = new RegExp(`(${stems.join("|") || "(?!)"})`, "i");
  const place = text.search(pattern);
  const start = place < 2 * LEAD ? 0 : text.lastIndexOf(" ", place - LEAD) + 1;
  const end = text.indexOf(" ", start + LENGTH);
  const piece = end < 0 ? text.slice(start) : `${text.slice(start, end)} …`;
  return `${start ? "… " : ""}${piece}`.split(pattern);
}
