// Ridge on the powers of one feature, as in snippets/beyond/ridge.py.

import { mean, plus, variance } from "../model.js";

/** @typedef {import("../model.js").Data} Data */

/** @type {(a: number[], b: number[]) => number} */
const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);

/**
 * The weights with which some columns add up closest to a target. It takes the
 * first column out of the rest, and solves for those (modified Gram-Schmidt).
 * The normal equations would lose ten digits at degree 11.
 * @type {(columns: number[][], target: number[]) => number[]}
 */
function leastSquares([first, ...rest], target) {
  if (!first) return [];
  /** @param {number[]} vector */
  const share = (vector) => dot(first, vector) / dot(first, first);
  /** @param {number[]} vector */
  const remainder = (vector) => plus(vector, first, -share(vector));
  const weights = leastSquares(rest.map(remainder), remainder(target));
  return [share(target) - dot(weights, rest.map(share)), ...weights];
}

/**
 * The coefficients of 1, x, x², … The penalty is on the slopes of the
 * standardised powers: each gets a made-up row that pulls it towards 0.
 * @type {(data: Data, degree: number, penalty: number) => number[]}
 */
export function fitPolynomial({ xs, ys }, degree, penalty) {
  const zeros = Array(degree + 1).fill(0);
  const columns = zeros.map((_, j) => {
    const power = xs.map((x) => x ** j);
    return [...power, ...zeros.with(j, Math.sqrt(penalty * variance(power)))];
  });
  return leastSquares(columns, [...ys, ...zeros]);
}

/** @type {(theta: number[], x: number) => number} */
export const polynomial = (theta, x) =>
  theta.reduceRight((sum, coefficient) => sum * x + coefficient);

/** @type {(theta: number[], data: Data) => number} */
export const rmse = (theta, { xs, ys }) =>
  Math.sqrt(mean(xs.map((x, i) => (polynomial(theta, x) - ys[i]) ** 2)));
