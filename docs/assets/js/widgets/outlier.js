// Drag an outlier: squares choose the mean, and absolute values the median.

import { median } from "../maths/statistics.js";
import { mean } from "../model.js";
import { numeric, oneOf } from "./shared/address.js";
import { createFigure } from "./shared/figure.js";
import { clamp, fill, number, snap } from "./shared/format.js";
import { handle } from "./shared/handle.js";
import { across, path, text } from "./shared/plot.js";

/** @typedef {import("./shared/plot.js").Plot} Plot */
/**
 * @typedef {import("./shared/controls.js").Settings &
 *   {others: number[], outlier: number, range: number[]}} Settings
 */

/** @type {Record<string, {power: number, best: typeof mean}>} */
const LOSSES = {
  squared: { power: 2, best: mean },
  absolute: { power: 1, best: median },
};
const PRICE_STEP = 1000;
// Heights, as shares of the plot: the houses' rows lie above the cost's curve.
const CURVE_TOP = 0.4, ROWS = [0.9, 0.82, 0.74, 0.66, 0.58];

/**
 * The cost of every guess, and its name. Its scale stays put while the outlier
 * moves, so the curve is seen to rise; what would reach the houses is left off.
 * @type {(plot: Plot, prices: number[], loss: string, settings: Settings) => void}
 */
function drawCost(plot, prices, loss, { range, others, labels }) {
  const { power, best } = LOSSES[loss], worst = [...others, range[1]];
  /** @type {(guess: number, ys: number[]) => number} */
  const cost = (guess, ys) => mean(ys.map((y) => Math.abs(guess - y) ** power));
  const highest = 1.6 * cost(best(worst), worst);
  /** @param {number} guess */
  const at = (guess) => [guess, CURVE_TOP * cost(guess, prices) / highest];
  const curve = across(range, 240).map(at).filter(([, y]) => y <= CURVE_TOP);
  const nearEnd = curve[Math.floor(0.9 * curve.length)];
  plot.line(curve, "stroke curve spoiler");
  plot.dot(at(best(prices)), "prediction spoiler");
  plot.label(nearEnd, labels[loss], "spoiler", "se");
}

/**
 * A line at the mean and one at the median, named back to back above the plot.
 * @type {(plot: Plot, prices: number[], loss: string, settings: Settings) => void}
 */
function drawCentres(plot, prices, loss, { labels }) {
  const meanSide = mean(prices) >= median(prices) ? 1 : -1, { em } = plot;
  for (const [name, { best }] of Object.entries(LOSSES)) {
    const price = best(prices), side = best === mean ? meanSide : -meanSide;
    const colour = name === loss ? "prediction name spoiler" : "muted spoiler";
    const stroke = `${name === loss ? "stroke fit" : "dotted"} ${colour}`;
    const [x, floor] = plot.toPixels([price, 0]), beside = x + 0.45 * em * side;
    const anchor = side > 0 ? "start" : "end", title = labels[`${name}Best`];
    plot.labels.reserveLine([x, floor], [x, 0]);
    plot.overlay(path([[x, floor], [x, 0]], stroke));
    plot.overlay(text([beside, 0.7 * em], title, colour, anchor));
    plot.overlay(text([beside, 2 * em], number(price), colour, anchor));
  }
}

/** @type {(stage: HTMLElement, settings: Settings) => void} */
export function mount(stage, settings) {
  const { labels, others, range } = settings;
  const figure = createFigure(stage, settings, {
    outlier: numeric(settings.outlier, range),
    loss: oneOf(Object.keys(LOSSES)),
  }, render);
  const { state, set } = figure, plot = figure.addPlot("plot", 1);
  figure.addChoice("loss", Object.keys(LOSSES));
  plot.window = [[range[0], 1.03 * range[1]], [0, 1]];
  /** @param {number} price */
  const move = (price) =>
    set({ outlier: clamp(snap(price, PRICE_STEP), range) });
  const place = handle(
    plot,
    "data",
    labels.outlier,
    ([price]) => move(price),
    (right, up) => move(state.outlier + PRICE_STEP * (right + up)),
  );

  function render() {
    const { outlier, loss } = state, prices = [...others, outlier];
    const guess = LOSSES[loss].best(prices), spot = [outlier, ROWS[4]];
    plot.axes([labels.price, ""], { yTicks: [] });
    drawCentres(plot, prices, loss, settings);
    prices.forEach((price, i) => {
      const house = [price, ROWS[i]];
      plot.line([house, [guess, ROWS[i]]], "stroke residual spoiler");
      plot.dot(house, "data");
    });
    drawCost(plot, prices, loss, settings);
    place(spot, outlier, range, number(outlier));
    plot.label(spot, `${labels.outlier} ${number(outlier)}`, "data", "s");
    plot.label(spot, labels.drag, "data invite", "n", { optional: true });
    figure.report(fill(labels[`${loss}Note`], { price: number(guess) }));
  }
}
