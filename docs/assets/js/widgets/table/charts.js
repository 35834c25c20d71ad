// Draws the user's points with their line, and the residuals below.

import { predict, residuals } from "../../model.js";
import { clamp, compact, escaped, significant } from "../shared/format.js";
import { visibleEnds } from "../shared/houses.js";
import { cloud, roundTicks } from "../shared/plot.js";

/** @typedef {import("./reader.js").Data} Data */
/** @typedef {import("../shared/plot.js").Plot} Plot */

const FEW = 60; // points that are drawn large, each with its residual

/** @type {(text: string, maxLetters: number) => string} */
export const shortened = (text, maxLetters) =>
  text.length > maxLetters ? `${text.slice(0, maxLetters - 1)}…` : text;

/** Return the range of some values, with a margin. @param {number[]} values */
function rangeOf(values) {
  const low = values.reduce((a, b) => Math.min(a, b));
  const high = values.reduce((a, b) => Math.max(a, b));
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
 * Draw the axes of a plot's window, some points and a line.
 * @type {(plot: Plot, data: Data, theta: number[], language: string) => void}
 */
function scatter(plot, { names, xs, ys }, theta, language) {
  const { em, width, height, window: [xRange, yRange] } = plot;
  const points = xs.map((x, i) => [x, ys[i]]), isFew = xs.length <= FEW;
  // Dots in the same 2 px square are drawn once, so that 50,000 stay quick.
  const places = points.map((point) => plot.toPixels(point));
  const pixels = new Map(places.map((p) => [`${p.map((v) => v >> 1)}`, p]));
  const [size, style] = isFew ? [8, "data"] : [4, "data faint"];
  const maxLetters = Math.floor(width / em);
  const xTicks = ticks(xRange, clamp(maxLetters / 4, [3, 7]), language);
  const widest = Math.max(...xTicks.map(([, label]) => plot.widthOf(label)));
  const stride = Math.ceil((widest + em) * xTicks.length / width);
  plot.axes(names.map((name) => escaped(shortened(name, maxLetters))), {
    xTicks: xTicks.filter((_, i) => i % stride === 0),
    yTicks: ticks(yRange, clamp(height / em / 2, [3, 6]), language),
    backdrop: cloud([...pixels.values()], size, style),
  });
  for (const [x, y] of isFew ? points : []) {
    plot.shape([[x, y], [x, predict(theta, x)]], "trail residual");
  }
  plot.shape(visibleEnds(plot, theta), "stroke prediction fit");
  plot.draw();
}

/** @type {(plots: Plot[], data: Data, theta: number[], title: string, language: string) => void} */
export function drawCharts([above, below], data, theta, title, language) {
  const xRange = rangeOf(data.xs), [low, high] = rangeOf(data.ys);
  above.window = [xRange, [low, high]];
  scatter(above, data, theta, language);
  const ys = residuals(theta, data), names = [data.names[0], title];
  // A perfect fit leaves only rounding errors, which are not worth magnifying.
  const least = 1e-6 * (high - low);
  const reach = ys.reduce((a, y) => Math.max(a, Math.abs(y)), least);
  below.window = [xRange, rangeOf([-reach, reach])];
  scatter(below, { names, xs: data.xs, ys }, [0, 0], language);
}
