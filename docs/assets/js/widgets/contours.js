// A line and its point on the cost's contours, with the gradient as an arrow.

import { bestFit, cost, gradient } from "../model.js";
import { drawMap, framing } from "./contours/map.js";
import { linkedState, oneOf, pair } from "./shared/address.js";
import { build, button } from "./shared/controls.js";
import { thetaText } from "./shared/cost-map.js";
import { clamp, fill, is, NAMES, number, snap } from "./shared/format.js";
import { handle } from "./shared/handle.js";
import {
  HOUSE_WINDOW,
  houseMarks,
  labelsAround,
  lineMark,
  residualMarks,
} from "./shared/houses.js";
import { equation, handleNames, lineHandles } from "./shared/line-handles.js";
import { Plot } from "./shared/plot.js";
import { Glider } from "./shared/timing.js";

/** @typedef {import("./contours/map.js").Settings} Settings */

/** @param {Record<string, string>} labels */
function markup(labels) {
  const slopes = NAMES.map((name, j) =>
    `<span class="step">∂<i>J</i>/∂${name}
      <b class="spoiler" data-part="grad${j}"></b></span>
    <span class="quiet spoiler" data-part="advice${j}"></span>`
  );
  return `${equation(labels)}
    <div class="score"><div><span class="quiet">${labels.cost}</span>
      <b data-part="cost"></b></div></div>
    <div class="chart houses" data-part="houses"></div>
    <div class="chart map" data-part="map"></div>
    <div class="slopes">${slopes.join("")}</div>
    <div class="note quiet spoiler" data-part="note"></div>
    <div class="buttons">${button("equal", labels.equal)}
      ${button("reset", labels.reset)}</div>`;
}

/**
 * The line's point on the map. Returns the function that shows it.
 * @type {(map: Plot, settings: Settings, accept: (theta: number[]) => void) =>
 *   (theta: number[]) => void}
 */
function pointHandle(map, { data, labels, ranges }, accept) {
  const best = bestFit(data);
  let shown = best;
  /** @param {number[]} theta */
  const move = (theta) => accept(theta.map((t, j) => clamp(t, ranges[j])));
  /** @param {number[]} theta */
  function moveTo(theta) {
    // No hand is steady enough to find where the gradient vanishes unaided.
    const [[x, y], [x0, y0]] = [theta, best].map((p) => map.toPixels(p));
    const near = Math.hypot(x - x0, y - y0) < 4;
    move(near ? best : map.within([snap(theta[0], 10), snap(theta[1], 1)]));
  }
  map.on("click", moveTo);
  const { place } = handle(
    map,
    "knob prediction",
    labels.point,
    moveTo,
    (right, up) => move([shown[0] + 100 * right, shown[1] + 10 * up]),
  );
  return (theta) => {
    shown = theta;
    place(theta, theta[1], ranges[1], thetaText(theta));
  };
}

/** @type {(plot: Plot, theta: number[], ends: number[][], settings: Settings) => void} */
function drawHouses(plot, theta, ends, { data, labels }) {
  plot.axes([labels.area, labels.price]);
  plot.draw(
    lineMark(plot, theta) + residualMarks(plot, theta, data) +
      houseMarks(plot, data),
    handleNames(labelsAround(plot, theta, data), ends),
  );
}

/**
 * Write the cost and its slopes, and return what they say in words.
 * @type {(parts: Record<string, HTMLElement>, theta: number[], settings: Settings) => string}
 */
function writeSlopes(parts, theta, { data, labels }) {
  const J = is(cost(theta, data));
  const advice = gradient(theta, data).map((g, j) => {
    const way = number(g, 2) === "0" ? "flat" : g < 0 ? "raise" : "lower";
    const words = fill(labels[way], { name: NAMES[j] });
    parts[`grad${j}`].textContent = is(g, 2);
    parts[`advice${j}`].textContent = words;
    return words;
  });
  parts.cost.textContent = J;
  return [`${labels.cost} ${J}`, ...advice].join(". ");
}

/** @type {(stage: HTMLElement, settings: Settings) => void} */
export function mount(stage, settings) {
  const { labels, ranges } = settings;
  const { parts, announce } = build(stage, markup(labels));
  const { state, defaults, set } = linkedState(stage, {
    theta: pair(settings.theta, ranges),
    scales: oneOf(["equal", "stretched"]),
  }, render);
  const houses = new Plot(parts.houses, render);
  const map = new Plot(parts.map, render), frame = framing(map, settings);
  houses.window = HOUSE_WINDOW;
  const move = (/** @type {number[]} */ theta) => set({ theta });
  const showLine = lineHandles(houses, parts, labels, ranges, move);
  const showPoint = pointHandle(map, settings, move);

  const glider = new Glider(), isEqual = () => state.scales === "equal";
  let share = isEqual() ? 1 : 0;
  /** @type {typeof set} */
  function rescale(changes) {
    set(changes);
    glider.start([share], [isEqual() ? 1 : 0], ([now]) => {
      share = now;
      render();
    });
  }
  parts.equal.onclick = () =>
    rescale({ scales: isEqual() ? "stretched" : "equal" });
  parts.reset.onclick = () => rescale(defaults);

  function render() {
    const { theta } = state;
    drawHouses(houses, theta, showLine(theta), settings);
    frame(theta, share);
    drawMap(map, theta, settings);
    showPoint(theta);
    parts.note.textContent = isEqual() ? labels.square : labels.stretched;
    parts.equal.setAttribute("aria-pressed", `${isEqual()}`);
    announce(writeSlopes(parts, theta, settings));
  }
  render();
}
