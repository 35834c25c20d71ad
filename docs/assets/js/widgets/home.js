// The home page's figure: drag a line through the three houses, and read your
// own home's price off it.

import { bestFit, cost, predict } from "../model.js";
import { amount, WON } from "./home/won.js";
import { oneOf, pair, readNumber, real } from "./shared/address.js";
import { choice, input, numberField } from "./shared/controls.js";
import { createFigure } from "./shared/figure.js";
import { clamp, compact, fill, snap } from "./shared/format.js";
import { handle } from "./shared/handle.js";
import {
  fitMarks,
  houseIcon,
  houseLabels,
  THETA_RANGES,
} from "./shared/houses.js";
import { ABOVE, BELOW } from "./shared/labels.js";
import { chart, NOTE, tally } from "./shared/panel.js";
import { roundTicks } from "./shared/plot.js";

/** @typedef {import("./shared/plot.js").Plot} Plot */
/** @typedef {{key: string, name: string, axis: string, perPyeong: number}} Unit */
/**
 * @typedef {import("./shared/controls.js").Settings &
 *   {area: number, units: Unit[]}} Settings
 */

const AREAS = [1, 500];

/** @param {Settings} settings */
function layout({ labels, units }) {
  const options = units.map(({ key, name }) => [key, name]);
  return {
    controls: `<div class="ask"><label>${labels.yourArea}
      ${input("area", labels.yourArea)}</label>
      ${choice("unit", labels.units, options)}</div>
      ${tally([["price", labels.worth, "prediction spoiler"]])}`,
    pictures: chart("plot"),
    readouts: NOTE,
    buttons: ["best", "reset"],
  };
}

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
 * @type {(plot: Plot, theta: number[], area: number, rightEnd: number[],
 *   settings: Settings) => void}
 */
function drawHouses(plot, theta, area, rightEnd, { data, labels, language }) {
  const home = plot.within([area, predict(theta, area)]);
  const prices = data.ys.map((price) => compact(price * WON, language));
  plot.draw(
    plot.line([[area, 0], home, [0, home[1]]], "dotted prediction") +
      fitMarks(plot, theta, data),
    data.xs.map((x, i) => houseIcon(plot, [x, data.ys[i]], "data")).join("") +
      houseIcon(plot, home, "prediction") +
      houseLabels(plot, theta, data, prices, "data") +
      plot.label(home, labels.yours, "prediction name", ABOVE) +
      plot.label(
        plot.within(rightEnd),
        labels.drag,
        "prediction invite",
        BELOW,
      ),
  );
}

/** @type {(stage: HTMLElement, settings: Settings) => void} */
export function mount(stage, settings) {
  const { labels, data, units, language } = settings;
  const figure = createFigure(stage, settings, layout(settings), {
    theta: pair(settings.theta, THETA_RANGES),
    area: real(settings.area, AREAS),
    unit: oneOf(units.map(({ key }) => key)),
  }, render);
  const { parts, state, set, update } = figure;
  const plot = figure.addPlot("plot", 3.4);
  parts.best.onclick = () =>
    figure.glider.start(
      state.theta,
      bestFit(data),
      (theta) => update({ theta }),
    );

  const box = /** @type {HTMLInputElement} */ (parts.area);
  const setArea = (/** @type {number} */ area) => update({ area });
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
      "prediction upright",
      label,
      ([, y]) => moveEnd(j, y),
      (right, up) => moveEnd(j, ends()[j][1] + 500 * (right + up)),
    )
  );

  function render() {
    const [{ axis, perPyeong }] = units.filter((u) => u.key === state.unit);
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
    drawHouses(plot, theta, pyeong, ends()[1], settings);
    showArea(state.area);
    figure.write({
      price: priceInWords(predict(theta, pyeong), settings),
      note: verdict(theta, settings),
    });
  }
}
