// The playground's three pictures of one descent: its path, line and cost.

import { bestFit, cost, predict, residuals } from "../../model.js";
import { drawCostMap, drawTrail } from "../shared/cost-map.js";
import { number, powerOfTen } from "../shared/format.js";
import { drawFit, HOUSE_WINDOW, labelHouses } from "../shared/houses.js";

/** @typedef {import("../shared/plot.js").Plot} Plot */
/**
 * @typedef {import("../../model.js").Units &
 *   {axis: string, xs: number[], limit: number}} Units
 */
/**
 * A descent and its data, in one choice of units.
 * @typedef {ReturnType<typeof import("../../model.js").descend> &
 *   {units: Units, data: import("../../model.js").Data}} Run
 */
/** @typedef {(plot: Plot, run: Run, labels: Record<string, string>) => void} Picture */

/**
 * The path, around the optimum. Standardised, both axes have one scale, so
 * that the contours are seen to be circles.
 * @type {Picture}
 */
export function drawMap(map, { visits, last, units, data }, labels) {
  const best = bestFit(data), start = visits[0].theta;
  const least = units.shift ? [1700, 1700] : [3000, 110 * units.scale];
  const reach = best.map((b, j) =>
    Math.max(least[j], 1.1 * Math.abs(start[j] - b))
  );
  map.window = best.map((b, j) => [b - reach[j], b + reach[j]]);
  if (units.shift) map.useEqualScales(best, reach.map((r) => 2 * r));
  drawCostMap(map, data, labels);
  drawTrail(map, visits.map(({ theta }) => theta), "step spoiler");
  map.dot(start, "hollow step");
  map.label(start, labels.start, "step");
  if (!map.shows(last.theta)) {
    map.label(last.theta, labels.outside, "step spoiler");
  }
}

/**
 * The line. A near miss is too small to see, so each residual is written out.
 * @type {Picture}
 */
export function drawLine(plot, { last: { theta }, units, data }, labels) {
  const [areas, prices] = HOUSE_WINDOW;
  plot.window = [areas.map((x) => (x - units.shift) / units.scale), prices];
  plot.axes([units.axis, labels.price]);
  const points = data.xs.map((x) => [x, predict(theta, x)]);
  const errors = residuals(theta, data)
    .map((error) => number(error).replace(/^[1-9]/, "+$&"));
  if (points.some((point) => plot.shows(point))) {
    drawFit(plot, theta, data, "spoiler");
    labelHouses(plot, theta, data, errors, "residual spoiler");
  } else {
    data.xs.forEach((x, i) => plot.dot([x, data.ys[i]], "data"));
    plot.label(points[0], labels.outside, "prediction spoiler");
  }
}

/**
 * The cost against the steps, both on log scales.
 * @type {Picture}
 */
export function drawCost(plot, { visits, last, data }, labels) {
  const lowest = Math.log10(cost(bestFit(data), data));
  const highest = Math.log10(Math.max(visits[0].cost, last.cost));
  const bottom = Math.floor(lowest);
  const top = Math.max(bottom + 1, Math.ceil(highest));
  // Step 0 has no logarithm, so it stands a little to the left of step 1.
  /** @param {number} step */
  const xOf = (step) => step ? Math.log10(step) : -0.6;
  plot.window = [[-0.8, 5.8], [bottom - 0.3 * (top - bottom), top]];
  plot.axes([labels.steps, labels.cost], {
    xTicks: [0, 10, 1e4].map((step) => [xOf(step), number(step)]),
    yTicks: [bottom, top].map((power) => [power, powerOfTen(power)]),
  });
  const points = visits.map(({ step, cost }) => [xOf(step), Math.log10(cost)]);
  const floor = plot.window[0].map((x) => [x, lowest]);
  plot.shape(floor, "dotted muted");
  drawTrail(plot, points, "step");
  plot.label(floor[1], labels.lowest, "muted", "s");
}
