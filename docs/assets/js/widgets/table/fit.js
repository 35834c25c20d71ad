// Fits a line to two columns, and gives its R², residuals and ranges.

import { bestFit, cost, residuals, variance } from "../../model.js";

/** @typedef {ReturnType<typeof fitOf>} Fit */

/** @type {(values: number[]) => number[]} */
const rangeOf = (values) => [
  values.reduce((a, b) => Math.min(a, b)),
  values.reduce((a, b) => Math.max(a, b)),
];

/**
 * @param {import("../../model.js").Data} data
 * @param {string[]} names
 */
export function fitOf(data, names) {
  const { xs, ys } = data, theta = bestFit(data);
  const errors = residuals(theta, data), ranges = [xs, ys, errors].map(rangeOf);
  // A constant target has nothing to explain, so R² is not defined.
  const varies = ranges[1][0] < ranges[1][1];
  const r2 = varies ? 1 - 2 * cost(theta, data) / variance(ys) : NaN;
  const results = [...theta, variance(xs), variance(ys)];
  const isFinite = results.every(Number.isFinite);
  const points = xs.map((x, i) => [x, ys[i], errors[i]]);
  return { names, data, theta, ranges, r2, points, isFinite };
}
