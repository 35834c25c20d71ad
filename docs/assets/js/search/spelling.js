// Forgives one slip in a word, and finishes the word that is being typed.
// Korean is compared by jamo, the letters of which its syllables are made.

import { disassemble } from "es-hangul";
import SearchableMap from "minisearch/SearchableMap";
import { isFiller, isKorean, stem, words } from "./words.js";

const MIN_LETTERS = 5; // one slip turns a shorter word into many others
const MAX_LETTERS = 40;

/** @param {string} word */
const letters = (word) => isKorean(word) ? disassemble(word) : word;

/** Return a word with each two neighbours swapped. @param {string} word */
const swaps = (word) =>
  [...word.slice(1)].map((next, i) =>
    word.slice(0, i) + next + word[i] + word.slice(i + 2)
  );

/**
 * Return a function that corrects the words of a query.
 * @param {string[]} all the words of the course
 * @param {string[]} phrases titles and questions
 * @param {string[]} names of terms
 */
export function speller(all, phrases, names) {
  /** @type {SearchableMap<{word: string, weight: number}>} */
  const targets = new SearchableMap();
  /** @type {Map<string, number>} */
  const weights = new Map();
  /** @param {string} word @param {number} weight */
  const add = (word, weight) =>
    weights.set(word, (weights.get(word) ?? 0) + weight);
  // Most Korean words are one slip from some other, so few are offered.
  for (const word of all) if (!isKorean(word)) add(word, 1);
  for (const word of phrases.flatMap(words)) add(word, 10);
  for (const name of names) add(words(name).join(""), 1000);
  for (const word of names.flatMap(words)) add(word, 100);
  for (const [word, weight] of weights) {
    for (const key of [word, stem(word)].map(letters)) {
      if (weight > (targets.get(key)?.weight ?? 0)) {
        targets.set(key, { word, weight });
      }
    }
  }
  const known = new Set([...new Set(all), ...weights.keys()].map(stem));

  /** @param {({word: string, weight: number} | undefined)[]} found */
  const likeliest = (found) =>
    found.filter((one) => one !== undefined)
      .sort((a, b) => b.weight - a.weight)[0]?.word;

  /** @param {string} typed */
  const finished = (typed) =>
    likeliest([...targets.atPrefix(letters(typed)).values()]);

  /** @param {string} typed */
  function corrected(typed) {
    const key = letters(typed);
    if (key.length < MIN_LETTERS || key.length > MAX_LETTERS) return;
    const near = [...targets.fuzzyGet(key, 1).values()].map(([one]) => one);
    return likeliest([...near, ...swaps(key).map((one) => targets.get(one))]);
  }

  /** @param {string[]} typed */
  return (typed) => {
    // 경사 학 is on the way to 경사 하강법, though both its words may be known.
    const start = typed.join("");
    const whole = typed.length > 1 && !weights.has(start) && finished(start);
    if (whole && isKorean(whole)) return [whole];
    return typed.map((word, i) => {
      if (known.has(stem(word)) || isFiller(word)) return word;
      const isLast = i === typed.length - 1 && letters(word).length > 1;
      return (isLast && finished(word)) || corrected(word) ||
        corrected(stem(word)) || word;
    });
  };
}
