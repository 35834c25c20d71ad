// A line and its point on the cost's contours, with the gradient as an arrow.

import { bestFit, cost, gradient, plus } from "../model.js";
import { oneOf, pair } from "./shared/address.js";
import { drawCostMap, drawGradient } from "./shared/cost-map.js";
import { createFigure } from "./shared/figure.js";
import { clamp, fill, is, NAMES, number, snap } from "./shared/format.js";
import { handle } from "./shared/handle.js";
import { drawFit, HOUSE_WINDOW } from "./shared/houses.js";
import { lineHandles } from "./shared/line-handles.js";

/** @typedef {import("./shared/controls.js").Settings} Settings */

const RANGES = [[-7000, 15000], [650, 1450]];
/** All that the point can reach, and a margin for its arrow. */
const STRETCHED = [[-10500, 18500], [420, 1680]];

/** @type {(grad: number[], labels: Record<string, string>) => string} */
const advice = (grad, labels) =>
  grad.map((g, j) => {
    const way = number(g, 2) === "0" ? "flat" : g < 0 ? "raise" : "lower";
    return `${fill(labels[way], { name: NAMES[j] })}.`;
  }).join(" ");

/** @type {(stage: HTMLElement, settings: Settings) => void} */
export function mount(stage, settings) {
  const { labels, data } = settings, best = bestFit(data);
  const figure = createFigure(stage, settings, {
    theta: pair(settings.theta, RANGES),
    scales: oneOf(["equal", "stretched"]),
  }, render);
  const { state, set } = figure;
  const houses = figure.addPlot("houses"), map = figure.addPlot("map");
  houses.window = HOUSE_WINDOW;
  const showLine = lineHandles(houses, figure.rows.inputs, labels, RANGES, set);
  const isEqual = () => state.scales === "equal";
  const toggle = () => set({ scales: isEqual() ? "stretched" : "equal" });
  const equal = figure.addButton("equal", toggle);

  /** @param {number[]} theta */
  const move = (theta) =>
    set({ theta: theta.map((t, j) => clamp(t, RANGES[j])) });
  /** @param {number[]} theta */
  function moveTo(theta) {
    // No hand is steady enough to find where the gradient vanishes unaided.
    const [[x, y], [x0, y0]] = [theta, best].map((p) => map.toPixels(p));
    const near = Math.hypot(x - x0, y - y0) < 4;
    move(near ? best : [snap(theta[0], 10), snap(theta[1], 1)]);
  }
  /** @type {(right: number, up: number) => void} */
  const nudge = (right, up) => move(plus(state.theta, [100 * right, 10 * up]));
  const place = handle(map, "prediction", labels.point, moveTo, nudge);
  map.element.onclick = (event) => {
    const point = map.toData(map.pointer(event));
    if (event.target === map.element && map.shows(point)) moveTo(point);
  };

  // At equal scales, the map holds still for as long as it shows the point.
  let framed = state.theta[0];
  function frameMap() {
    const wide = 1.6 * Math.abs(framed - best[0]);
    const [low, high] = STRETCHED[1];
    map.useEqualScales([(framed + best[0]) / 2, best[1]], [wide, high - low]);
    if (!isEqual()) map.window = STRETCHED;
  }

  function render() {
    const { theta } = state, grad = gradient(theta, data);
    houses.axes([labels.area, labels.price]);
    drawFit(houses, theta, data);
    showLine(theta);
    frameMap();
    if (!isEqual() || !map.shows(theta)) framed = theta[0];
    frameMap();
    drawCostMap(map, data, labels);
    drawGradient(map, theta, data, labels.uphill);
    const words = theta.map((t, j) => `${NAMES[j]} ${number(t, 2)}`).join(", ");
    place(theta, theta[1], RANGES[1], words);
    equal.setAttribute("aria-pressed", `${isEqual()}`);
    figure.report(isEqual() ? advice(grad, labels) : labels.stretched, [
      ["cost", labels.cost, "residual", is(cost(theta, data))],
      ["grad0", "∂<i>J</i>/∂θ₀", "step spoiler", is(grad[0], 2)],
      ["grad1", "∂<i>J</i>/∂θ₁", "step spoiler", is(grad[1], 2)],
    ]);
  }
}
