// Draws the houses, a line, and the residuals between them.

import { predict } from "../../model.js";
import { clamp } from "./format.js";
import { path } from "./plot.js";

/** @typedef {import("../../model.js").Data} Data */
/** @typedef {import("./plot.js").Plot} Plot */

/** Areas in pyeong, then prices; with room for a negative intercept. */
export const HOUSE_WINDOW = [[0, 60], [-8000, 72000]];
/** Wide enough for the best line through any houses in that window. */
export const THETA_RANGES = [[-5e6, 5e6], [-1e5, 1e5]];
const ICON = [[0, -11], [11, 0], [8, 0], [8, 9], [-8, 9], [-8, 0], [-11, 0]];

/**
 * The two ends of the part of a line that is as high as the window.
 * @type {(plot: Plot, theta: number[]) => number[][]}
 */
export function visibleEnds({ window: [xs, ys] }, theta) {
  if (theta[1] === 0) return xs.map((x) => [x, theta[0]]);
  return ys.map((y) => {
    const crossing = (y - theta[0]) / theta[1], x = clamp(crossing, xs);
    return [x, x === crossing ? y : predict(theta, x)];
  }).sort(([a], [b]) => a - b);
}

/**
 * The line and its residuals, with any further class, and the houses.
 * @type {(plot: Plot, theta: number[], data: Data, kind?: string) => void}
 */
export function drawFit(plot, theta, { xs, ys }, kind = "") {
  plot.line(visibleEnds(plot, theta), `stroke prediction fit ${kind}`);
  xs.forEach((x, i) => {
    const house = [x, ys[i]], onLine = plot.within([x, predict(theta, x)]);
    plot.line([house, onLine], `stroke residual ${kind}`);
    plot.dot(house, "data");
  });
}

/** @type {(plot: Plot, house: number[], kind: string) => void} */
export function drawHouse(plot, house, kind) {
  const [x, y] = plot.toPixels(house);
  plot.labels.reserve([x, y], [10, 10]);
  plot.overlay(path(ICON.map(([dx, dy]) => [x + dx, y + dy]), `mark ${kind}`));
}

/**
 * Words by each house that has room, on its side away from the line.
 * @type {(plot: Plot, theta: number[], data: Data, words: string[],
 *   kind: string) => void}
 */
export const labelHouses = (plot, theta, { xs, ys }, words, kind) =>
  xs.forEach((x, i) => {
    const side = predict(theta, x) > ys[i] ? "s" : "n";
    plot.label([x, ys[i]], words[i], kind, side, { optional: true });
  });
