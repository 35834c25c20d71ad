// Drag an outlier: squares choose the mean, and absolute values the median.

import { absoluteCost, mean, median, squaredCost } from "../maths/averages.js";
import { linkedState, oneOf, whole } from "./shared/address.js";
import { build, choice, choiceField } from "./shared/controls.js";
import { clamp, fill, number, snap } from "./shared/format.js";
import { handle } from "./shared/handle.js";
import { across, chart, NOTE, tags } from "./shared/panel.js";
import { dot, path, Plot, spoiler, text } from "./shared/plot.js";

/**
 * @typedef {import("./shared/controls.js").Settings &
 *   {others: number[], outlier: number, range: number[]}} Settings
 */

/** @type {Record<string, {cost: typeof squaredCost, best: typeof mean}>} */
const LOSSES = {
  squared: { cost: squaredCost, best: mean },
  absolute: { cost: absoluteCost, best: median },
};
const GRAIN = 1000;
// Heights, as shares of the plot: the houses' rows lie above the cost's curve.
const CURVE_TOP = 0.44, FIRST_ROW = 0.92, ROW = 0.08;

/** @type {(i: number) => number} */
const rowHeight = (i) => FIRST_ROW - i * ROW;

/**
 * Each house's residual, and every house but the last, which is a handle.
 * @type {(plot: Plot, prices: number[], guess: number) => string}
 */
function houseRows(plot, prices, guess) {
  return prices.map((price, i) => {
    const ends = [price, guess].map((x) => plot.toPixels([x, rowHeight(i)]));
    return path(ends, "stroke residual spoiler") +
      (i < prices.length - 1 ? dot(ends[0], 0.42 * plot.em, "mark data") : "");
  }).join("");
}

/**
 * The cost of every guess, in pixels. Its scale stays put while the outlier
 * moves, so the curve is seen to rise; what would reach the houses is left off.
 * @type {(plot: Plot, prices: number[], loss: string, settings: Settings) =>
 *   {curve: number[][], lowest: number[]}}
 */
function costCurve(plot, prices, loss, { range, others }) {
  const { cost, best } = LOSSES[loss], worst = [...others, range[1]];
  const highest = 1.6 * cost(best(worst), worst);
  /** @type {(guess: number) => number[]} */
  const at = (guess) =>
    plot.toPixels([guess, CURVE_TOP * cost(guess, prices) / highest]);
  const guesses = across(range, 2 * (range[1] - range[0]) / GRAIN);
  return {
    curve: guesses.filter((guess) => cost(guess, prices) <= highest).map(at),
    lowest: at(best(prices)),
  };
}

/**
 * A line at the mean and one at the median, named back to back.
 * @type {(plot: Plot, prices: number[], loss: string, settings: Settings) =>
 *   string}
 */
function centreLines(plot, prices, loss, { labels }) {
  const meanSide = mean(prices) >= median(prices) ? 1 : -1;
  return Object.entries(LOSSES).map(([name, { best }]) => {
    const [x, bottom] = plot.toPixels([best(prices), 0]), { em } = plot;
    const side = best === mean ? meanSide : -meanSide;
    const kind = name === loss ? "prediction chosen" : "muted";
    const anchor = `${kind} ${side > 0 ? "start" : "end"}`;
    const edge = x + 0.45 * em * side;
    return path(
      [[x, bottom], [x, 0.2 * em]],
      name === loss ? "stroke fit prediction" : "floor",
    ) + text([edge, 0.7 * em], labels[`${name}Best`], anchor) +
      text([edge, 2 * em], number(best(prices)), anchor);
  }).join("");
}

/** @type {(plot: Plot, prices: number[], loss: string, settings: Settings) => void} */
function draw(plot, prices, loss, settings) {
  const { labels } = settings, { em } = plot, last = prices.length - 1;
  const { curve, lowest } = costCurve(plot, prices, loss, settings);
  const [x, y] = plot.toPixels([prices[last], rowHeight(last)]);
  const uprights = [mean, median].map((centre) =>
    [0, 1].map((height) => plot.toPixels([centre(prices), height]))
  );
  const words = `${labels.outlier} ${number(prices[last])}`;
  const end = curve[Math.floor(0.9 * curve.length)];
  const invitation = prices[last] === settings.outlier ? labels.drag : "";
  plot.axes([labels.price, ""], { yTicks: [] });
  plot.draw(
    "",
    spoiler(
      centreLines(plot, prices, loss, settings) + path(curve, "stroke") +
        dot(lowest, 0.42 * em, "mark prediction"),
    ) +
      houseRows(plot, prices, LOSSES[loss].best(prices)) +
      text([x, y - 1.8 * em], invitation, "data invite") +
      tags(plot, [
        { at: [x, y], words, kind: "data", side: [0, 1], gap: em },
        { at: end, words: labels[loss], kind: "spoiler", side: [1, 1] },
      ], [curve, [[x, y], [lowest[0], y]], ...uprights]),
  );
}

/**
 * @param {HTMLElement} stage
 * @param {Settings} settings
 */
export function mount(stage, settings) {
  const { labels, others, range } = settings, names = Object.keys(LOSSES);
  const { parts, announce } = build(
    stage,
    `${choice("loss", labels.loss, names.map((name) => [name, labels[name]]))}
    ${chart("plot", labels.picture, "group")}${NOTE}`,
  );
  const { state, set } = linkedState(stage, {
    outlier: whole(settings.outlier, range),
    loss: oneOf(names),
  }, render);
  const plot = new Plot(parts.plot, render, 1.5);
  plot.window = [[range[0], 1.03 * range[1]], [0, 1]];
  const showLoss = choiceField(parts.loss, (loss) => set({ loss }));
  /** @param {number} price */
  const move = (price) => set({ outlier: clamp(snap(price, GRAIN), range) });
  const { place } = handle(
    plot,
    "house data",
    labels.outlier,
    ([price]) => move(price),
    (right, up) => move(state.outlier + GRAIN * (right + up)),
  );

  function render() {
    const { outlier, loss } = state, prices = [...others, outlier];
    const guess = LOSSES[loss].best(prices);
    place([outlier, rowHeight(others.length)], outlier, range, number(outlier));
    draw(plot, prices, loss, settings);
    showLoss(loss);
    const note = fill(labels[`${loss}Note`], { price: number(guess) });
    announce(parts.note.textContent = note);
  }
  render();
}
