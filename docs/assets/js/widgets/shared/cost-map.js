// Draws the cost as a map: contours over (θ₀, θ₁), the gradient, and a path.

import { bestFit, contour, cost, gradient, plus } from "../../model.js";
import { MAX_PIXELS } from "./plot.js";

/** @typedef {import("../../model.js").Data} Data */
/** @typedef {import("./plot.js").Plot} Plot */

const LEVELS = [1.5e5, 3e5, 1e6, 3e6, 1e7, 3e7, 1e8, 3e8, 1e9, 3e9, 1e10];

/**
 * Draw the axes, the minimum, and contours that darken towards it.
 * @type {(map: Plot, data: Data, labels: Record<string, string>,
 *   levels?: number[]) => void}
 */
export function drawCostMap(map, data, labels, levels = LEVELS) {
  const [xs, ys] = map.window, best = bestFit(data);
  const corners = xs.flatMap((x) => ys.map((y) => cost([x, y], data)));
  map.axes([labels.intercept, labels.slope], { grid: false });
  const margin = 0.02 * (xs[1] - xs[0]);
  const reach = [xs[0] - margin, xs[1] + margin];
  for (const level of levels) {
    if (level >= Math.max(...corners)) continue;
    map.shape(contour(data, level, reach), "contour");
  }
  map.dot(best, "", 3.5);
  if (map.shows(best)) map.label(best, labels.minimum, "", "s");
}

/**
 * An arrow of a fixed length in the gradient's direction, unless that is zero.
 * @type {(map: Plot, theta: number[], data: Data, label: string) => void}
 */
export function drawGradient(map, theta, data, label) {
  const grad = gradient(theta, data), size = Math.hypot(...grad);
  if (size < 0.005) return;
  const [x0, y0] = map.toPixels(theta);
  const [x1, y1] = map.toPixels(plus(theta, grad, 1 / size));
  const length = 3 * map.em / Math.hypot(x1 - x0, y1 - y0);
  const tip = plus(theta, grad, length / size);
  map.arrow(theta, tip, "step spoiler");
  map.label(tip, label, "step spoiler");
}

/**
 * The path of a descent and a dot at its end. A line between two very far
 * points would be misplaced, so the path stops before them.
 * @type {(plot: Plot, points: number[][], kind: string) => void}
 */
export function drawTrail(plot, points, kind) {
  const tooFar = points.findIndex((point) =>
    Math.hypot(...plot.toPixels(point)) > MAX_PIXELS / 2
  );
  const shown = tooFar < 0 ? points : points.slice(0, Math.max(tooFar, 2));
  plot.line(shown, `trail ${kind}`);
  plot.dot(points[points.length - 1], kind);
}
