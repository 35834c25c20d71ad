// Drag a line through the three houses, and read your own home's price off it.

import { bestFit, cost, predict } from "../model.js";
import { amount, WON } from "./home/won.js";
import {
  linkedState,
  oneOf,
  pair,
  readNumber,
  real,
} from "./shared/address.js";
import {
  build,
  button,
  choice,
  choiceField,
  input,
  numberField,
} from "./shared/controls.js";
import { clamp, compact, fill, number, snap } from "./shared/format.js";
import { handle } from "./shared/handle.js";
import {
  labelsAround,
  lineMark,
  priceTags,
  residualMarks,
  THETA_RANGES,
} from "./shared/houses.js";
import { ABOVE, BELOW } from "./shared/labels.js";
import { lineGrip } from "./shared/line-handles.js";
import { path, Plot, roundTicks } from "./shared/plot.js";
import { Glider } from "./shared/timing.js";

/** @typedef {{key: string, name: string, axis: string, perPyeong: number}} Unit */
/** @typedef {import("./shared/controls.js").Settings & {area: number, units: Unit[]}} Settings */

const AREAS = [1, 500];
const ROOF = [[0, -11], [11, 0], [8, 0], [8, 9], [-8, 9], [-8, 0], [-11, 0]];

/** @param {Settings} settings */
function markup({ labels, units }) {
  const options = units.map(({ key, name }) => [key, name]);
  return `<div class="ask"><label>${labels.yourArea}
      ${input("area", labels.yourArea)}</label>
      ${choice("unit", labels.units, options)}</div>
    <div class="worth"><span class="quiet">${labels.worth}</span>
      <b class="prediction" data-part="price"></b></div>
    <div class="chart" data-part="plot"></div>
    <div class="note" data-part="verdict"></div>
    <div class="buttons">${button("best", labels.best, "primary")}
      ${button("reset", labels.reset)}</div>`;
}

/**
 * A handle near each end of the line, which turns it about the other, and a
 * grip that lifts it. Returns the function that shows a line and gives the
 * handles' pixels.
 * @type {(plot: Plot, settings: Settings, accept: (theta: number[]) => void) =>
 *   (theta: number[]) => number[][]}
 */
function endHandles(plot, settings, accept) {
  let ends = [[0, 0], [1, 0]], intercept = 0;
  /** @param {number[]} heights */
  function moveTo(heights) {
    const [left, right] = heights.map((y) => clamp(y, plot.window[1]));
    const slope = Math.round((right - left) / (ends[1][0] - ends[0][0]));
    accept([Math.round(left - slope * ends[0][0]), slope]);
  }
  const heights = () => ends.map(([, y]) => y);
  const showGrip = lineGrip(
    plot,
    (lifted) => moveTo(heights().map((y) => y + lifted - intercept)),
  );
  const handles = ["leftEnd", "rightEnd"].map((name, j) =>
    handle(
      plot,
      "knob prediction upright lever",
      settings.labels[name],
      ([, y]) => moveTo(heights().with(j, y)),
      (right, up) => moveTo(heights().with(j, ends[j][1] + 500 * (right + up))),
    )
  );
  return (theta) => {
    const [[, widest], prices] = plot.window;
    ends = [0.04 * widest, 0.96 * widest].map((x) => [x, predict(theta, x)]);
    intercept = theta[0];
    showGrip(theta);
    return ends.map(([x, y], j) =>
      handles[j].place([x, y], y, prices, priceInWords(y, settings))
    );
  };
}

/** @type {(price: number, settings: Settings) => string} */
function priceInWords(price, { labels, language }) {
  const rounded = snap(price, 100);
  if (rounded <= 0) return labels.nothing;
  return fill(labels.won, { amount: amount(rounded, language) });
}

/** @type {(theta: number[], data: Settings["data"]) => string} */
function closeness(theta, data) {
  const ratio = cost(theta, data) / cost(bestFit(data), data);
  if (ratio < 1 + 1e-9) return "arrived";
  return ratio < 10 ? "close" : ratio < 200 ? "closer" : "far";
}

/** @type {(plot: Plot, unit: Unit, settings: Settings) => void} */
function drawAxes(plot, { axis, perPyeong }, { labels, language }) {
  const [areas, prices] = plot.window;
  plot.axes([axis, labels.priceInWon], {
    xTicks: roundTicks(areas.map((area) => area * perPyeong), 6)
      .map(([area, words]) => [area / perPyeong, words]),
    yTicks: roundTicks(prices, 4)
      .map(([price]) => [price, compact(price * WON, language)]),
  });
}

/** @type {(pixels: number[], kind: string) => string} */
const houseIcon = ([x, y], kind) =>
  path([...ROOF, ROOF[0]].map(([dx, dy]) => [x + dx, y + dy]), `mark ${kind}`);

/**
 * The sold houses, the line, and the way from the reader's area to its price.
 * @type {(plot: Plot, theta: number[], home: number[], ends: number[][],
 *   settings: Settings) => void}
 */
function drawHouses(plot, theta, home, ends, { data, labels, language }) {
  const [x, y] = home, foot = [x, plot.top + plot.height];
  const room = labelsAround(plot, theta, data);
  for (const mark of [home, ...ends]) room.avoid(mark, 12);
  room.avoidLine(home, foot);
  room.avoidLine(home, [plot.left, y]);
  const sold = data.xs.map((area, i) => plot.toPixels([area, data.ys[i]]));
  plot.draw(
    path([foot, home, [plot.left, y]], "guide prediction") +
      residualMarks(plot, theta, data) + lineMark(plot, theta),
    sold.map((house) => houseIcon(house, "data")).join("") +
      houseIcon(home, "prediction") +
      priceTags(room, theta, data, (price) => compact(price * WON, language)) +
      room.near(home, labels.yours, "prediction name", {
        sides: ABOVE,
        gap: 13,
      }) +
      room.near(ends[1], labels.drag, "prediction invite", {
        sides: BELOW,
        gap: 14,
      }),
  );
}

/**
 * The field for the area, which answers as one types.
 * @type {(field: HTMLElement, refusal: string, accept: (area: number) => void)
 *   => (area: number) => void}
 */
function areaField(element, refusal, accept) {
  const field = /** @type {HTMLInputElement} */ (element);
  field.inputMode = "decimal";
  field.onfocus = () => field.select();
  field.addEventListener("input", () => {
    const area = readNumber(field.value, AREAS);
    if (area) accept(+area.toFixed(2));
  });
  return numberField(field, AREAS, 2, refusal, accept);
}

/** @type {(stage: HTMLElement, settings: Settings) => void} */
export function mount(stage, settings) {
  const { labels, data, units } = settings;
  const { parts, announce } = build(stage, markup(settings));
  const { state, defaults, set } = linkedState(stage, {
    theta: pair(settings.theta, THETA_RANGES),
    area: real(settings.area, AREAS),
    unit: oneOf(units.map(({ key }) => key)),
  }, render);
  const unit = () => units.find(({ key }) => key === state.unit) ?? units[0];
  const glider = new Glider(), plot = new Plot(parts.plot, render, 3.4);
  /** @type {typeof set} */
  function change(changes) {
    glider.stop();
    set(changes);
  }
  const showEnds = endHandles(plot, settings, (theta) => change({ theta }));
  const showArea = areaField(parts.area, labels.range, (area) => set({ area }));
  const showUnit = choiceField(parts.unit, (unit) => set({ unit }));
  parts.best.onclick = () =>
    glider.start(state.theta, bestFit(data), (theta) => set({ theta }));
  parts.reset.onclick = () => change(defaults);

  function render() {
    const { theta } = state, pyeong = state.area / unit().perPyeong;
    const price = predict(theta, pyeong), kind = closeness(theta, data);
    const grow = Math.max(1, pyeong / 52); // to keep a large home in view
    plot.window = [[0, 60 * grow], [0, 72000 * grow]];
    drawAxes(plot, unit(), settings);
    const home = plot.toPixels(plot.within([pyeong, price]));
    drawHouses(plot, theta, home, showEnds(theta), settings);
    showArea(state.area);
    showUnit(state.unit);
    const words = parts.price.textContent = priceInWords(price, settings);
    parts.verdict.textContent = labels[kind];
    parts.verdict.dataset.kind = kind;
    const area = `${number(state.area, 2)} ${unit().name}`;
    announce(`${area}: ${words}. ${labels[kind]}`);
  }
  render();
}
