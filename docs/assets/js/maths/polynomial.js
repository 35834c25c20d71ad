// Ridge on the powers of one feature, as in snippets/beyond/ridge.py.

import { mean } from "../model.js";
import { inner, length, orthonormal, plus, times } from "./vectors.js";

/** @typedef {import("../model.js").Data} Data */

/**
 * The weights with which some columns add up closest to a target. By QR: the
 * normal equations would lose ten digits at degree 11.
 * @type {(columns: number[][], target: number[]) => number[]}
 */
function leastSquares(columns, target) {
  const basis = orthonormal(columns), weights = columns.map(() => 0);
  for (let j = columns.length - 1; j >= 0; j--) {
    weights[j] = inner(basis[j], target) / inner(basis[j], columns[j]);
    target = plus(target, columns[j], -weights[j]);
  }
  return weights;
}

/**
 * The coefficients of 1, x, x², … The penalty is on the slopes of the
 * standardised powers: each gets a made-up row that pulls it towards 0.
 * @type {(data: Data, degree: number, penalty: number) => number[]}
 */
export function fitPolynomial({ xs, ys }, degree, penalty) {
  const zeros = Array(degree).fill(0);
  const powers = zeros.map((_, j) => xs.map((x) => x ** (j + 1)));
  const means = powers.map(mean), level = mean(ys);
  const columns = powers.map((power, j) => {
    const centred = power.map((value) => value - means[j]);
    const spread = length(centred) / Math.sqrt(xs.length);
    return [...centred, ...times(zeros.with(j, spread), Math.sqrt(penalty))];
  });
  const slopes = leastSquares(columns, [...ys.map((y) => y - level), ...zeros]);
  return [level - inner(slopes, means), ...slopes];
}

/** @type {(theta: number[], x: number) => number} */
export const polynomial = (theta, x) =>
  theta.reduceRight((sum, coefficient) => sum * x + coefficient);

/** @type {(theta: number[], data: Data) => number} */
export const rmse = (theta, { xs, ys }) =>
  Math.sqrt(mean(xs.map((x, i) => (polynomial(theta, x) - ys[i]) ** 2)));
