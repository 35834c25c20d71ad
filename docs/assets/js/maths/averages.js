// Summaries of a list of numbers, and the two costs of one price for all.

import { mean } from "../model.js";

/** @type {(values: number[]) => number} */
export function median(values) {
  const sorted = values.toSorted((a, b) => a - b), last = values.length - 1;
  return (sorted[Math.floor(last / 2)] + sorted[Math.ceil(last / 2)]) / 2;
}

/**
 * The standard deviation of a sample of two or more.
 * @type {(values: number[]) => number}
 */
export function deviation(values) {
  const middle = mean(values), n = values.length;
  return Math.sqrt(mean(values.map((v) => (v - middle) ** 2)) * n / (n - 1));
}

/** @type {(guess: number, ys: number[]) => number} */
export const squaredCost = (guess, ys) =>
  mean(ys.map((y) => (guess - y) ** 2)) / 2;

/** @type {(guess: number, ys: number[]) => number} */
export const absoluteCost = (guess, ys) =>
  mean(ys.map((y) => Math.abs(guess - y)));
