// The first steps of the descent, a part at a time: formula, code and picture.

import { cost, descend, plus, predict, PYEONG, residuals } from "../model.js";
import { numeric, oneOf } from "./shared/address.js";
import { append, enable } from "./shared/controls.js";
import { drawCostMap, drawGradient, drawTrail } from "./shared/cost-map.js";
import { createFigure } from "./shared/figure.js";
import { escaped, is, number } from "./shared/format.js";
import { drawFit, HOUSE_WINDOW, labelHouses } from "./shared/houses.js";
import { progress } from "./shared/panel.js";
import { arithmetic, RULES } from "./step/working.js";

/** @typedef {import("./shared/plot.js").Plot} Plot */
/**
 * @typedef {import("./shared/controls.js").Settings &
 *   {alpha: number, code: Record<string, string[]>}} Settings
 */

const PARTS = ["predict", "residuals", "gradient", "update"];
const STEPS = 10;

/** @type {(plot: Plot, theta: number[], settings: Settings) => void} */
function drawPredictions(plot, theta, { data, labels }) {
  plot.window = HOUSE_WINDOW;
  plot.axes([labels.area, labels.price]);
  const words = data.xs.map((x) => `h ${is(predict(theta, x))}`);
  drawFit(plot, theta, data);
  labelHouses(plot, theta, data, words, "prediction spoiler");
}

/** @type {(plot: Plot, theta: number[], settings: Settings) => void} */
function drawResiduals(plot, theta, { data, labels }) {
  plot.window = [HOUSE_WINDOW[0], [-1700, 1700]];
  plot.axes([labels.area, labels.residualAxis]);
  residuals(theta, data).forEach((error, i) => {
    const house = [data.xs[i], 0], end = [data.xs[i], error];
    plot.line([house, end], "stroke residual spoiler");
    plot.dot(end, "prediction spoiler");
    plot.dot(house, "data");
    plot.label(
      end,
      number(error),
      "residual spoiler",
      error > 0 ? "n" : "s",
    );
  });
}

/**
 * The path so far with both axes to one scale, so that each arrow is seen to
 * leave its contour at a right angle.
 * @type {(plot: Plot, thetas: number[][], done: number, justMoved: boolean,
 *   settings: Settings) => void}
 */
function drawPath(plot, thetas, done, justMoved, { data, labels }) {
  const [start, second] = thetas, end = thetas[thetas.length - 1];
  const rise = second[1] - start[1], run = start[0] - end[0];
  const middle = [start[0] - 0.25 * run, start[1] + 0.45 * rise];
  plot.useEqualScales(middle, [1.7 * run, 2.1 * rise]);
  // Contours down the valley's side, then some that close across its floor.
  const side = [-2, -1, 0, 1, 2].map((k) => plus(start, [0, rise], 0.3 * k));
  const through = [...side, thetas[2], thetas[6], end], here = thetas[done];
  drawCostMap(plot, data, labels, through.map((theta) => cost(theta, data)));
  drawTrail(plot, thetas.slice(0, done + 1), "prediction spoiler");
  if (!justMoved) return drawGradient(plot, here, data, labels.uphill);
  plot.arrow(thetas[done - 1], here, "step spoiler");
  plot.label(here, "−α∇J", "step");
}

/** @type {(stage: HTMLElement, settings: Settings) => void} */
export function mount(stage, settings) {
  const { data, alpha, labels, code } = settings;
  const { visits } = descend(settings.theta, data, alpha, STEPS, PYEONG);
  const thetas = visits.map(({ theta }) => theta);
  const figure = createFigure(stage, settings, {
    step: numeric(1, [1, STEPS]),
    part: oneOf(PARTS),
  }, render);
  const { rows, state, set } = figure;
  figure.addChoice("part", PARTS);
  const sums = append(rows.pictures, `<div class="arithmetic"></div>`);
  const plot = figure.addPlot("plot");

  /** How many parts have gone by, in all steps. */
  const position = () => 4 * (state.step - 1) + PARTS.indexOf(state.part);
  /** @param {number} to */
  function go(to) {
    if (to < 0 || to >= 4 * STEPS) return;
    set({ step: 1 + Math.floor(to / 4), part: PARTS[to % 4] });
  }
  const back = figure.addButton("back", () => go(position() - 1), false);
  const next = figure.addButton("next", () => go(position() + 1), true);

  function render() {
    const { step, part } = state, theta = thetas[step - 1];
    const done = part === "update" ? step : step - 1;
    const lines = arithmetic(theta, thetas[step], data, alpha)[part];
    sums.innerHTML = `<div>${RULES[part]}${lines.join("")}</div>
      <div class="code">${escaped(code[part].join("\n"))}</div>`;
    if (part === "predict") drawPredictions(plot, theta, settings);
    else if (part === "residuals") drawResiduals(plot, theta, settings);
    else drawPath(plot, thetas, done, part === "update", settings);
    figure.report("", progress(visits[done], labels));
    enable(back, position() > 0);
    enable(next, position() < 4 * STEPS - 1);
  }
}
