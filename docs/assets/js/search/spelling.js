// Corrects one typo in a word, and completes the word that is being typed.
// Korean is compared by jamo, the letters of which its syllables are made.

import { disassemble as letters } from "es-hangul";
import SearchableMap from "minisearch/SearchableMap";
import { isKorean, isStopWord, stem, words } from "./words.js";

const MIN_LETTERS = 5; // one typo turns a shorter word into many others
// How strongly a word is preferred as a correction, by where it occurs.
const WEIGHT = { text: 1, phrase: 10, term: 1000 };

/** @typedef {{word: string, weight: number}} Entry */

/** Return a word with each two neighbours swapped. @param {string} word */
const swaps = (word) =>
  [...word.slice(1)].map((next, i) =>
    word.slice(0, i) + next + word[i] + word.slice(i + 2)
  );

/** @param {(Entry | undefined)[]} entries */
const likeliest = (entries) =>
  entries.filter((one) => one !== undefined)
    .sort((a, b) => b.weight - a.weight)[0]?.word;

/**
 * Return a function that corrects the words of a query.
 * @param {import("./rank.js").Index} index
 */
export function speller({ sections, terms, alike }) {
  const prose = sections.flatMap(({ text, code }) => words(`${text} ${code}`));
  const names = terms.flatMap((term) => term.names);
  const headings = sections.flatMap((one) => [one.title, ...one.questions]);
  const phrases = [...headings, ...names, ...alike.flat()].flatMap(words);
  const known = new Set([...new Set([...prose, ...phrases])].map(stem));

  /** @type {SearchableMap<Entry>} by a word's letters */
  const dictionary = new SearchableMap();
  /** @param {string} word @param {number} weight */
  function add(word, weight) {
    for (const key of new Set([word, stem(word)].map(letters))) {
      dictionary.fetch(key, () => ({ word, weight: 0 })).weight += weight;
    }
  }
  // Most Korean words are one typo from some other, so few are offered.
  for (const word of prose) if (!isKorean(word)) add(word, WEIGHT.text);
  for (const word of phrases) add(word, WEIGHT.phrase);
  for (const name of names) add(words(name).join(""), WEIGHT.term);

  /** @param {string} typed */
  const completed = (typed) =>
    likeliest([...dictionary.atPrefix(letters(typed)).values()]);

  /** @param {string} typed */
  function corrected(typed) {
    const key = letters(typed);
    if (key.length < MIN_LETTERS) return;
    const near = [...dictionary.fuzzyGet(key, 1).keys(), ...swaps(key)];
    return likeliest(near.map((one) => dictionary.get(one)));
  }

  /** @param {string[]} typed */
  return (typed) => {
    // 경사 학 is on the way to 경사 하강법, though both its words may be known.
    const start = typed.join("");
    const whole = typed.length > 1 && !dictionary.has(letters(start)) &&
      completed(start);
    if (whole && isKorean(whole)) return [whole];
    return typed.map((word, i) => {
      if (known.has(stem(word)) || isStopWord(word)) return word;
      const isLast = i === typed.length - 1 && letters(word).length > 1;
      return (isLast && completed(word)) || corrected(word) ||
        corrected(stem(word)) || word;
    });
  };
}
