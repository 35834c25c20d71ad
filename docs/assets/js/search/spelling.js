// Corrects one typo in a word, and completes the word that is being typed.
// Korean is compared by jamo, the letters of which its syllables are made.

import { disassemble } from "es-hangul";
import SearchableMap from "minisearch/SearchableMap";
import { isKorean, isStopWord, stem, words } from "./words.js";

const MIN_LETTERS = 5; // one typo turns a shorter word into many others
const MAX_LETTERS = 40;
// How strongly a word is preferred as a correction, by where it occurs.
const WEIGHT = { text: 1, phrase: 10, partOfTerm: 100, term: 1000 };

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
  const dictionary = new SearchableMap();
  /** @type {Map<string, number>} */
  const weights = new Map();
  /** @param {string} word @param {number} weight */
  const add = (word, weight) =>
    weights.set(word, (weights.get(word) ?? 0) + weight);
  // Most Korean words are one typo from some other, so few are offered.
  for (const word of all) if (!isKorean(word)) add(word, WEIGHT.text);
  for (const word of phrases.flatMap(words)) add(word, WEIGHT.phrase);
  for (const name of names) add(words(name).join(""), WEIGHT.term);
  for (const word of names.flatMap(words)) add(word, WEIGHT.partOfTerm);
  for (const [word, weight] of weights) {
    for (const key of [word, stem(word)].map(letters)) {
      if (weight > (dictionary.get(key)?.weight ?? 0)) {
        dictionary.set(key, { word, weight });
      }
    }
  }
  const known = new Set([...new Set(all), ...weights.keys()].map(stem));

  /** @param {({word: string, weight: number} | undefined)[]} found */
  const likeliest = (found) =>
    found.filter((one) => one !== undefined)
      .sort((a, b) => b.weight - a.weight)[0]?.word;

  /** @param {string} typed */
  const completed = (typed) =>
    likeliest([...dictionary.atPrefix(letters(typed)).values()]);

  /** @param {string} typed */
  function corrected(typed) {
    const key = letters(typed);
    if (key.length < MIN_LETTERS || key.length > MAX_LETTERS) return;
    const near = [...dictionary.fuzzyGet(key, 1).values()].map(([one]) => one);
    return likeliest([
      ...near,
      ...swaps(key).map((one) => dictionary.get(one)),
    ]);
  }

  /** @param {string[]} typed */
  return (typed) => {
    // 경사 학 is on the way to 경사 하강법, though both its words may be known.
    const start = typed.join("");
    const whole = typed.length > 1 && !weights.has(start) && completed(start);
    if (whole && isKorean(whole)) return [whole];
    return typed.map((word, i) => {
      if (known.has(stem(word)) || isStopWord(word)) return word;
      const isLast = i === typed.length - 1 && letters(word).length > 1;
      return (isLast && completed(word)) || corrected(word) ||
        corrected(stem(word)) || word;
    });
  };
}
