// Draws the user's points with their line, and the residuals below.

import { predict } from "../../model.js";
import { clamp, compact, escaped, significant } from "../shared/format.js";
import { lineMark } from "../shared/houses.js";
import { cloud, path, roundTicks } from "../shared/plot.js";

/** @typedef {import("./fit.js").Fit} Fit */
/** @typedef {import("../shared/plot.js").Plot} Plot */

const FEW = 60; // points that are drawn large, each with its residual

/** @type {(text: string, maxLetters: number) => string} */
export const shortened = (text, maxLetters) =>
  text.length > maxLetters ? `${text.slice(0, maxLetters - 1)}…` : text;

/** @type {(range: number[]) => number[]} */
function padded([low, high]) {
  const margin = Math.max(0.08 * (high - low), 1e-12 * Math.abs(high)) || 1;
  return [low - margin, high + margin];
}

/**
 * Return ticks for numbers of any size, abbreviated (2M) if they stay distinct.
 * @type {(range: number[], count: number, language: string) => import("../shared/plot.js").Ticks}
 */
function ticks(range, count, language) {
  const values = roundTicks(range, count).map(([value]) => value);
  const largest = Math.max(...range.map(Math.abs));
  const digits =
    Math.ceil(Math.log10(largest / (range[1] - range[0]) * count)) + 1;
  const short = 1e6 <= largest && largest < 1e15 && digits <= 3;
  return values.map((value) => [
    value,
    short
      ? compact(value, language)
      : significant(value, clamp(digits, [2, 15])),
  ]);
}

/**
 * Frame a plot, and draw its axes with the points behind whatever moves.
 * @type {(plot: Plot, points: number[][], ranges: number[][], titles: string[],
 *   language: string) => void}
 */
function scatter(plot, points, ranges, titles, language) {
  plot.window = ranges.map(padded);
  const [xs, ys] = plot.window, { em } = plot;
  const [size, style] = points.length > FEW ? [4, "data faint"] : [8, "data"];
  // Dots in the same 2 px square are drawn once, so that 50,000 stay quick.
  const places = points.map((point) => plot.toPixels(point));
  const pixels = new Map(places.map((p) => [`${p.map((v) => v >> 1)}`, p]));
  const maxLetters = Math.floor(plot.width / em);
  const xTicks = ticks(xs, clamp(maxLetters / 4, [3, 7]), language);
  const widest = Math.max(...xTicks.map(([, label]) => plot.widthOf(label)));
  const stride = Math.ceil((widest + em) * xTicks.length / plot.width);
  plot.axes(titles.map((title) => escaped(shortened(title, maxLetters))), {
    xTicks: xTicks.filter((_, i) => i % stride === 0),
    yTicks: ticks(ys, clamp(plot.height / em / 2, [3, 6]), language),
    backdrop: cloud([...pixels.values()], size, style),
  });
}

/** @type {(plots: Plot[], fit: Fit, residual: string, language: string) => void} */
export function drawCharts([above, below], fit, residual, language) {
  const { points, names, theta, ranges: [xs, ys, errors] } = fit;
  scatter(above, points, [xs, ys], names, language);
  above.draw(residualLines(above, points, theta) + lineMark(above, theta));
  // A perfect fit leaves only rounding errors, which are not worth magnifying.
  const reach = Math.max(...errors.map(Math.abs), 1e-6 * (ys[1] - ys[0]));
  const residualPoints = points.map(([x, , error]) => [x, error]);
  scatter(
    below,
    residualPoints,
    [xs, [-reach, reach]],
    [names[0], residual],
    language,
  );
  below.draw(
    residualLines(below, residualPoints, [0, 0]) + lineMark(below, [0, 0]),
  );
}

/** @type {(plot: Plot, points: number[][], theta: number[]) => string} */
function residualLines(plot, points, theta) {
  if (points.length > FEW) return "";
  return points.map(([x, y]) => {
    const ends = [[x, y], [x, predict(theta, x)]];
    return path(ends.map((end) => plot.toPixels(end)), "trail residual");
  }).join("");
}
