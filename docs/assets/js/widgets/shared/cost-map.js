// Draws the cost as a map: contours over (θ₀, θ₁), the gradient, and a path.

import { bestFit, contour, cost, gradient } from "../../model.js";
import { BELOW } from "./labels.js";
import { MAX_PIXELS } from "./plot.js";

/** @typedef {import("../../model.js").Data} Data */
/** @typedef {import("./plot.js").Plot} Plot */

const LEVELS = [1.5e5, 3e5, 1e6, 3e6, 1e7, 3e7, 1e8, 3e8, 1e9, 3e9, 1e10];

/** @type {(map: Plot, data: Data, level: number, kind: string) => string} */
export function contourMark(map, data, level, kind) {
  const [low, high] = map.window[0], margin = 0.02 * (high - low);
  return map.shape(contour(data, level, [low - margin, high + margin]), kind);
}

/**
 * Draw the axes over contours that darken towards the minimum.
 * @type {(map: Plot, data: Data, labels: Record<string, string>,
 *   levels?: number[]) => void}
 */
export function drawContours(map, data, labels, levels = LEVELS) {
  const [xs, ys] = map.window;
  const corners = xs.flatMap((x) => ys.map((y) => cost([x, y], data)));
  const rings = levels.filter((level) => level < Math.max(...corners))
    .map((level) => contourMark(map, data, level, "contour"));
  map.axes([labels.intercept, labels.slope], { backdrop: rings.join("") });
}

/** @type {(map: Plot, data: Data, label: string) => string} */
export function minimumMark(map, data, label) {
  const best = bestFit(data);
  if (!map.shows(best)) return "";
  return map.dot(best, "", 3.5) + map.label(best, label, "", BELOW);
}

/**
 * An arrow of a fixed length in the gradient's direction, unless that is zero.
 * @type {(map: Plot, theta: number[], data: Data, label: string) => string}
 */
export function gradientArrow(map, theta, data, label) {
  const grad = gradient(theta, data), size = Math.hypot(...grad);
  if (size < 0.005) return "";
  /** @param {number} distance */
  const uphill = (distance) =>
    theta.map((t, j) => t + distance * grad[j] / size);
  const [[x0, y0], [x1, y1]] = [theta, uphill(1)].map((p) => map.toPixels(p));
  const tip = uphill(3 * map.em / Math.hypot(x1 - x0, y1 - y0));
  return map.arrow(theta, tip, "step spoiler") +
    map.label(tip, label, "step spoiler");
}

/**
 * The path of a descent and a dot at its end. A line between two very far
 * points would be misplaced, so the path stops before them.
 * @type {(plot: Plot, points: number[][], kind: string) => string}
 */
export function trail(plot, points, kind) {
  const tooFar = points.findIndex((point) =>
    Math.hypot(...plot.toPixels(point)) > MAX_PIXELS / 2
  );
  const shown = tooFar < 0 ? points : points.slice(0, Math.max(tooFar, 2));
  return plot.line(shown, `trail ${kind}`) +
    plot.dot(points[points.length - 1], kind);
}
