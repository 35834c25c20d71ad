// The picture for each part of a step.

import { cost, predict, residuals } from "../../model.js";
import { contourMark } from "../shared/cost-map.js";
import { equals, number } from "../shared/format.js";
import { HOUSE_WINDOW, houseMarks, lineMark } from "../shared/houses.js";
import { along, arrow, dot, path } from "../shared/plot.js";

/** @typedef {import("../../model.js").Data} Data */
/** @typedef {import("../shared/plot.js").Plot} Plot */

/** @type {(plot: Plot, theta: number[], data: Data, labels: Record<string, string>) => void} */
export function drawPredictions(plot, theta, data, labels) {
  plot.window = HOUSE_WINDOW;
  plot.axes([labels.area, labels.price]);
  const marks = data.xs.map((area, i) => {
    const h = predict(theta, area), [x, y] = plot.toPixels([area, h]);
    /** @type {(value: number, other: number, colour: string) => string} */
    const tag = (value, other, colour) => {
      const side = value > other ? -1 : 1; // the higher number goes above
      return plot.label(
        [x + 4 * side, y + 15 * side],
        number(value),
        colour,
        side,
      );
    };
    return dot([x, y], 3, "solid prediction") +
      tag(h, data.ys[i], "prediction") + tag(data.ys[i], h, "data");
  });
  plot.draw(houseMarks(plot, data) + lineMark(plot, theta), marks.join(""));
}

/** @type {(plot: Plot, theta: number[], data: Data, labels: Record<string, string>) => void} */
export function drawResiduals(plot, theta, data, labels) {
  plot.window = [HOUSE_WINDOW[0], [-1700, 1700]];
  plot.axes([labels.area, labels.residualAxis]);
  const marks = residuals(theta, data).map((error, i) => {
    const [foot, [x, y]] = [0, error].map((r) =>
      plot.toPixels([data.xs[i], r])
    );
    const words = `r${"₁₂₃"[i]} ${equals([error])} ${number(error)}`;
    return path([foot, [x, y]], "stroke residual") +
      dot([x, y], 4, "mark prediction") + dot(foot, 4.5, "mark data") +
      plot.label([x, y - 14 * Math.sign(error)], words, "residual");
  });
  plot.draw("", marks.join(""));
}

/**
 * The path so far with both axes to one scale, so that each arrow is seen to
 * leave its contour at a right angle.
 * @type {(plot: Plot, thetas: number[][], data: Data, now: number,
 *   moved: boolean, labels: Record<string, string>) => void}
 */
export function drawPath(plot, thetas, data, now, moved, labels) {
  const [start, second] = thetas, end = thetas[thetas.length - 1];
  const rise = second[1] - start[1], run = start[0] - end[0];
  const perPixel = Math.max(2.1 * rise / plot.height, 1.7 * run / plot.width);
  const middle = [start[0] - 0.25 * run, start[1] + 0.55 * rise];
  plot.window = [plot.width, plot.height].map((pixels, j) =>
    [-0.5, 0.5].map((side) => middle[j] + side * pixels * perPixel)
  );
  // Contours down the valley's side, then some that close across its floor.
  const levels = [
    ...[-2, -1, 0, 1, 2].map((k) => [start[0], start[1] + 0.3 * k * rise]),
    thetas[2],
    thetas[6],
    end,
  ].map((point) => cost(point, data));
  plot.axes([labels.intercept, labels.slope], {
    backdrop: levels.map((J) => contourMark(plot, data, J, "contour")).join(""),
  });
  const points = thetas.map((theta) => plot.toPixels(theta));
  const theta = thetas[now], here = points[now], next = points[now + 1];
  const trail = points.slice(0, now + 1);
  const tip = moved ? next : along(here, next, -3.2 * plot.em);
  plot.draw(
    contourMark(plot, data, cost(theta, data), "contour own prediction") +
      path(trail, "trail step") +
      trail.map((point) => dot(point, 2, "solid step")).join(""),
    (moved ? dot(next, 3.5, "mark prediction") : "") +
      dot(here, 3.5, moved ? "solid step" : "mark prediction") +
      arrow(here, tip, "step") +
      (moved
        ? plot.label([tip[0], Math.min(here[1], tip[1]) - 15], "−α∇J", "step")
        : plot.label([tip[0] + 6, tip[1] - 13], labels.uphill, "step", 1)),
  );
}
