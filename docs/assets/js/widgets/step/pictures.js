// The picture for each part of a step.

import { cost, predict, residuals } from "../../model.js";
import { drawContours, gradientArrow, trail } from "../shared/cost-map.js";
import { is, number } from "../shared/format.js";
import { fitMarks, HOUSE_WINDOW, houseLabels } from "../shared/houses.js";
import { ABOVE, BELOW } from "../shared/labels.js";

/** @typedef {import("../shared/controls.js").Settings} Settings */
/** @typedef {import("../shared/plot.js").Plot} Plot */

/** @type {(plot: Plot, theta: number[], settings: Settings) => void} */
export function drawPredictions(plot, theta, { data, labels }) {
  plot.window = HOUSE_WINDOW;
  plot.axes([labels.area, labels.price]);
  const words = data.xs.map((x) => `h ${is(predict(theta, x))}`);
  plot.draw(
    fitMarks(plot, theta, data),
    houseLabels(plot, theta, data, words, "prediction spoiler"),
  );
}

/** @type {(plot: Plot, theta: number[], settings: Settings) => void} */
export function drawResiduals(plot, theta, { data, labels }) {
  plot.window = [HOUSE_WINDOW[0], [-1700, 1700]];
  plot.axes([labels.area, labels.residualAxis]);
  const marks = residuals(theta, data).map((error, i) => {
    const house = [data.xs[i], 0], end = [data.xs[i], error];
    const side = error > 0 ? ABOVE : BELOW;
    return plot.line([house, end], "stroke residual spoiler") +
      plot.dot(end, "prediction spoiler") + plot.dot(house, "data") +
      plot.label(end, number(error), "residual spoiler", side);
  });
  plot.draw("", marks.join(""));
}

/**
 * The path so far with both axes to one scale, so that each arrow is seen to
 * leave its contour at a right angle.
 * @type {(plot: Plot, thetas: number[][], done: number, justMoved: boolean,
 *   settings: Settings) => void}
 */
export function drawPath(plot, thetas, done, justMoved, { data, labels }) {
  const [start, second] = thetas, end = thetas[thetas.length - 1];
  const rise = second[1] - start[1], run = start[0] - end[0];
  const middle = [start[0] - 0.25 * run, start[1] + 0.45 * rise];
  plot.useEqualScales(middle, [1.7 * run, 2.1 * rise]);
  // Contours down the valley's side, then some that close across its floor.
  const side = [-2, -1, 0, 1, 2].map((k) => start[1] + 0.3 * k * rise);
  const through = [
    ...side.map((y) => [start[0], y]),
    thetas[2],
    thetas[6],
    end,
  ];
  drawContours(plot, data, labels, through.map((theta) => cost(theta, data)));
  const here = thetas[done];
  plot.draw(
    trail(plot, thetas.slice(0, done + 1), "prediction spoiler"),
    justMoved
      ? plot.arrow(thetas[done - 1], here, "step spoiler") +
        plot.label(here, "−α∇J", "step")
      : gradientArrow(plot, here, data, labels.uphill),
  );
}
