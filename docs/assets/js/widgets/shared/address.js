// Keeps a figure's state in the page's address, so that it can be linked to.

import { changeQuery, queryOf } from "../../live/query.js";
import { debounce } from "./timing.js";

// Safari throws if the address changes more than 100 times in 30 seconds.
const SAVE_DELAY_MS = 400;

/**
 * One key of the query: its default, and how to read it. `read` gives
 * undefined for a malformed text.
 * @template T
 * @typedef {{initial: T, read: (text: string) => T | undefined}} Key
 */

/** @type {(text: string, range: number[]) => number | undefined} */
export const readNumber = (text, [low, high]) =>
  /^[-+]?[\d.]+(e[-+]?\d+)?$/i.test(text) && low <= +text && +text <= high
    ? +text
    : undefined;

/** @type {(initial: number, range: number[], digits?: number) => Key<number>} */
export const numeric = (initial, range, digits = 0) => ({
  initial,
  read(text) {
    const value = readNumber(text, range);
    if (!digits && !Number.isInteger(value)) return;
    return value && +value.toFixed(digits);
  },
});

/** @type {(initial: number[], ranges: number[][]) => Key<number[]>} */
export const pair = (initial, ranges) => ({
  initial,
  read(text) {
    const parts = text.split(",");
    if (parts.length !== 2) return;
    const [a, b] = parts.map((part, j) => readNumber(part, ranges[j]));
    if (a !== undefined && b !== undefined) return [a, b];
  },
});

/**
 * One of some words, of which the first is the default.
 * @type {(words: string[]) => Key<string>}
 */
export const oneOf = (words) => ({
  initial: words[0],
  read: (text) => words.find((word) => word === text),
});

/**
 * Return the state that the address describes, its defaults, and the function
 * that writes back whatever differs from them.
 * @template {Record<string, unknown>} State
 * @param {HTMLElement} figure
 * @param {{[Name in keyof State]: Key<State[Name]>}} keys
 */
export function linkedState(figure, keys) {
  const names = Object.keys(keys), query = queryOf(figure);
  const defaults = Object.fromEntries(names.map((n) => [n, keys[n].initial]));
  const state = /** @type {State & Record<string, number>} */ (
    Object.fromEntries(
      names.map((n) => [n, keys[n].read(query.get(n) ?? "") ?? defaults[n]]),
    )
  );
  /** @param {string} [hash] */
  function save(hash) {
    const texts = names.map((name) => {
      const text = `${state[name]}`;
      return [name, text === `${defaults[name]}` ? null : text];
    });
    changeQuery(figure, Object.fromEntries(texts), hash);
  }
  // Back, within the page, returns to an address from before the changes.
  addEventListener("popstate", () => save(location.hash));
  if (figure.id && !location.hash && names.some((name) => query.has(name))) {
    figure.scrollIntoView();
  }
  return { state, defaults, saveSoon: debounce(save, SAVE_DELAY_MS) };
}
