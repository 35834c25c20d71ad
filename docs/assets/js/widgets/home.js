// The home page's figure: drag a line through the three houses, and read your
// own home's price off it.

import { bestFit, cost, predict } from "../model.js";
import { amount, WON } from "./home/won.js";
import { numeric, oneOf, pair, readNumber } from "./shared/address.js";
import { append, input, numberField } from "./shared/controls.js";
import { createFigure } from "./shared/figure.js";
import { clamp, compact, fill, snap } from "./shared/format.js";
import { handle } from "./shared/handle.js";
import {
  drawFit,
  drawHouse,
  labelHouses,
  THETA_RANGES,
} from "./shared/houses.js";
import { tally } from "./shared/panel.js";
import { roundTicks } from "./shared/plot.js";

/** @typedef {import("./shared/plot.js").Plot} Plot */
/**
 * @typedef {import("./shared/controls.js").Settings & {area: number,
 *   units: Record<string, {axis: string, perPyeong: number}>}} Settings
 */

const UNITS = ["pyeong", "m2"];
const AREAS = [1, 500];

/** @type {(price: number, settings: Settings) => string} */
function priceInWords(price, { labels, language }) {
  const rounded = snap(price, 100);
  if (rounded <= 0) return labels.nothing;
  return fill(labels.won, { amount: amount(rounded, language) });
}

/** @type {(theta: number[], settings: Settings) => string} */
function verdict(theta, { data, labels }) {
  const ratio = cost(theta, data) / cost(bestFit(data), data);
  if (ratio < 1 + 1e-9) return labels.arrived;
  return ratio < 10 ? labels.close : ratio < 200 ? labels.closer : labels.far;
}

/**
 * The sold houses, the line, and the way from the reader's area to its price.
 * @type {(plot: Plot, theta: number[], area: number, settings: Settings) => void}
 */
function drawHouses(plot, theta, area, { data, labels, language }) {
  const home = plot.within([area, predict(theta, area)]);
  const prices = data.ys.map((price) => compact(price * WON, language));
  plot.line([[area, 0], home, [0, home[1]]], "dotted prediction");
  drawFit(plot, theta, data);
  data.xs.forEach((x, i) => drawHouse(plot, [x, data.ys[i]], "data"));
  drawHouse(plot, home, "prediction");
  labelHouses(plot, theta, data, prices, "data");
  plot.label(home, labels.yours, "prediction name", "n");
}

/** @type {(stage: HTMLElement, settings: Settings) => void} */
export function mount(stage, settings) {
  const { labels, data, units, language } = settings;
  const figure = createFigure(stage, settings, {
    theta: pair(settings.theta, THETA_RANGES),
    area: numeric(settings.area, AREAS, 2),
    unit: oneOf(UNITS),
  }, render);
  const { rows, state, set } = figure;
  const plot = figure.addPlot("plot", 3.4);
  figure.addButton("best", () => {
    figure.glide(state.theta, bestFit(data), (theta) => ({ theta }));
  });

  const ask = `<label>${labels.yourArea}
    ${input("area", labels.yourArea)}</label>`;
  const [box] = append(rows.inputs, ask).querySelectorAll("input");
  figure.addChoice("unit", UNITS);
  const worth = tally([["price", labels.worth, "prediction spoiler"]]);
  const [answer] = append(rows.inputs, worth).querySelectorAll("b");
  const setArea = (/** @type {number} */ area) => set({ area });
  const showArea = numberField(box, AREAS, 2, labels.range, setArea);
  box.inputMode = "decimal";
  box.onfocus = () => box.select();
  box.addEventListener("input", () => { // it answers as one types
    const area = readNumber(box.value, AREAS);
    if (area) setArea(+area.toFixed(2));
  });

  const ends = () =>
    [0.04, 0.96].map((share) => share * plot.window[0][1])
      .map((x) => [x, predict(state.theta, x)]);
  /** @type {(j: number, height: number) => void} */
  function moveEnd(j, height) {
    const [x, y] = ends()[1 - j], rise = clamp(height, plot.window[1]) - y;
    const slope = Math.round(rise / (ends()[j][0] - x));
    set({ theta: [Math.round(y - slope * x), slope] });
  }
  const handles = [labels.leftEnd, labels.rightEnd].map((label, j) =>
    handle(
      plot,
      "prediction",
      label,
      ([, y]) => moveEnd(j, y),
      (right, up) => moveEnd(j, ends()[j][1] + 500 * (right + up)),
    )
  );

  function render() {
    const { axis, perPyeong } = units[state.unit];
    const { theta } = state, pyeong = state.area / perPyeong;
    const grow = Math.max(1, pyeong / 52); // to keep a large home in view
    const [areas, prices] = plot.window = [[0, 60 * grow], [0, 72000 * grow]];
    plot.axes([axis, labels.priceInWon], {
      xTicks: roundTicks(areas.map((area) => area * perPyeong), 6)
        .map(([area, words]) => [area / perPyeong, words]),
      yTicks: roundTicks(prices, 4)
        .map(([price]) => [price, compact(price * WON, language)]),
    });
    ends().forEach(([x, y], j) =>
      handles[j]([x, y], y, prices, priceInWords(y, settings))
    );
    drawHouses(plot, theta, pyeong, settings);
    plot.label(ends()[1], labels.drag, "prediction invite", "s");
    showArea(state.area);
    answer.textContent = priceInWords(predict(theta, pyeong), settings);
    figure.report(verdict(theta, settings));
  }
}
