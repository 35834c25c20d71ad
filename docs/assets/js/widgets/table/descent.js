// Gradient descent on the reader's table, at a cost that ignores its length.

import { descend, fromUnits, predict } from "../../model.js";

/** @typedef {import("./fit.js").Fit} Fit */

const STANDARD_ALPHA = 0.1;
const NEAR = 1e-3; // as a share of the target's range: under a pixel

/**
 * The course's rate for standardised x, or else about half the limit.
 * @type {(fit: Fit, standardised: boolean) => number}
 */
export const rateFor = ({ limit }, standardised) =>
  standardised ? STANDARD_ALPHA : +(limit / 2).toPrecision(2);

/**
 * The lines on the way from θ = (0, 0), in the table's units, until one cannot
 * be told from the best. The gradient depends only on the best line and on the
 * mean and spread of x, so two rows that share those stand in for them all.
 * @type {(fit: Fit, standardised: boolean, maxSteps: number) =>
 *   {lines: {step: number, theta: number[]}[], arrived: boolean}}
 */
export function descentOf(fit, standardised, maxSteps) {
  const { shift, scale } = fit.units, [xRange, [low, high]] = fit.ranges;
  const twoXs = [shift - scale, shift + scale];
  const ys = twoXs.map((x) => predict(fit.theta, x));
  const data = { xs: standardised ? [-1, 1] : twoXs, ys };
  const units = standardised ? fit.units : { shift: 0, scale: 1 };
  const alpha = rateFor(fit, standardised);
  const slack = NEAR * (high - low || Math.abs(high));
  let visits;
  for (let tried = 1000;; tried *= 10) {
    const steps = Math.min(tried, maxSteps);
    ({ visits } = descend([0, 0], data, alpha, steps, units, visits));
    const lines = visits
      .map(({ step, theta }) => ({ step, theta: fromUnits(theta, units) }));
    const count = 1 +
      lines.findIndex(({ theta }) =>
        xRange.every((x) =>
          Math.abs(predict(theta, x) - predict(fit.theta, x)) <= slack
        )
      );
    if (count) return { lines: lines.slice(0, count), arrived: true };
    if (steps === maxSteps) return { lines, arrived: false };
  }
}
