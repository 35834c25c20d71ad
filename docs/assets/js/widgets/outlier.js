// Drag an outlier: squares choose the mean, and absolute values the median.

import { absoluteCost, median, squaredCost } from "../maths/averages.js";
import { mean } from "../model.js";
import { oneOf, whole } from "./shared/address.js";
import { choice } from "./shared/controls.js";
import { createFigure } from "./shared/figure.js";
import { clamp, fill, number, snap } from "./shared/format.js";
import { handle } from "./shared/handle.js";
import { ABOVE, BELOW } from "./shared/labels.js";
import { chart, NOTE } from "./shared/panel.js";
import { across, text } from "./shared/plot.js";

/** @typedef {import("./shared/plot.js").Plot} Plot */
/**
 * @typedef {import("./shared/controls.js").Settings &
 *   {others: number[], outlier: number, range: number[]}} Settings
 */

/** @type {Record<string, {cost: typeof squaredCost, best: typeof mean}>} */
const LOSSES = {
  squared: { cost: squaredCost, best: mean },
  absolute: { cost: absoluteCost, best: median },
};
const PRICE_STEP = 1000;
// Heights, as shares of the plot: the houses' rows lie above the cost's curve.
const CURVE_TOP = 0.4, ROWS = [0.9, 0.82, 0.74, 0.66, 0.58];

/**
 * The cost of every guess, and its name. Its scale stays put while the outlier
 * moves, so the curve is seen to rise; what would reach the houses is left off.
 * @type {(plot: Plot, prices: number[], loss: string, settings: Settings) => string}
 */
function costCurve(plot, prices, loss, { range, others, labels }) {
  const { cost, best } = LOSSES[loss], worst = [...others, range[1]];
  const highest = 1.6 * cost(best(worst), worst);
  /** @param {number} guess */
  const at = (guess) => [guess, CURVE_TOP * cost(guess, prices) / highest];
  const curve = across(range, 240).map(at).filter(([, y]) => y <= CURVE_TOP);
  const nearEnd = curve[Math.floor(0.9 * curve.length)];
  return plot.line(curve, "stroke curve spoiler") +
    plot.dot(at(best(prices)), "prediction spoiler") +
    plot.label(nearEnd, labels[loss], "spoiler", [1, 1]);
}

/**
 * A line at the mean and one at the median, named back to back.
 * @type {(plot: Plot, prices: number[], loss: string, settings: Settings) => string}
 */
function centreLines(plot, prices, loss, { labels }) {
  const meanSide = mean(prices) >= median(prices) ? 1 : -1, { em } = plot;
  return Object.entries(LOSSES).map(([name, { best }]) => {
    const price = best(prices), side = best === mean ? meanSide : -meanSide;
    const colour = name === loss ? "prediction name spoiler" : "muted spoiler";
    const stroke = name === loss ? "stroke fit" : "dotted";
    const kind = `${colour} ${side > 0 ? "start" : "end"}`;
    const x = plot.toPixels([price, 0])[0] + 0.45 * em * side;
    return plot.line([[price, 0], [price, 1.07]], `${stroke} ${colour}`) +
      text([x, 0.7 * em], labels[`${name}Best`], kind) +
      text([x, 2 * em], number(price), kind);
  }).join("");
}

/** @type {(stage: HTMLElement, settings: Settings) => void} */
export function mount(stage, settings) {
  const { labels, others, range } = settings, names = Object.keys(LOSSES);
  const layout = {
    controls: choice("loss", labels.loss, names.map((n) => [n, labels[n]])),
    pictures: chart("plot", labels.picture),
    readouts: NOTE,
  };
  const { state, set, addPlot, write } = createFigure(stage, settings, layout, {
    outlier: whole(settings.outlier, range),
    loss: oneOf(names),
  }, render);
  const plot = addPlot("plot", 1);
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
    const houses = prices.map((price, i) =>
      plot.line(
        [[price, ROWS[i]], [guess, ROWS[i]]],
        "stroke residual spoiler",
      ) +
      plot.dot([price, ROWS[i]], "data")
    );
    place(spot, outlier, range, number(outlier));
    plot.axes([labels.price, ""], { yTicks: [] });
    plot.draw(
      "",
      centreLines(plot, prices, loss, settings) + houses.join("") +
        costCurve(plot, prices, loss, settings) +
        plot.label(
          spot,
          `${labels.outlier} ${number(outlier)}`,
          "data",
          BELOW,
        ) +
        plot.label(spot, labels.drag, "data invite", ABOVE, { optional: true }),
    );
    write({ note: fill(labels[`${loss}Note`], { price: number(guess) }) });
  }
}
