// A line and its point on the cost's contours, with the gradient as an arrow.

import { bestFit, cost, gradient } from "../model.js";
import { oneOf, pair } from "./shared/address.js";
import {
  contourMark,
  drawContours,
  gradientArrow,
  minimumMark,
} from "./shared/cost-map.js";
import { createFigure } from "./shared/figure.js";
import { clamp, fill, is, NAMES, number, snap } from "./shared/format.js";
import { handle } from "./shared/handle.js";
import { fitMarks, HOUSE_WINDOW } from "./shared/houses.js";
import { equation, lineHandles } from "./shared/line-handles.js";
import { chart, NOTE, tally } from "./shared/panel.js";

/** @typedef {import("./shared/controls.js").Settings} Settings */

const RANGES = [[-7000, 15000], [650, 1450]];
/** All that the point can reach, and a margin for its arrow. */
const STRETCHED = [[-10500, 18500], [420, 1680]];

/** @param {Settings} settings */
const layout = ({ labels }) => ({
  controls: equation(labels),
  pictures: chart("houses") + chart("map"),
  readouts: tally([
    ["cost", labels.cost, "residual"],
    ["grad0", "∂<i>J</i>/∂θ₀", "step spoiler"],
    ["grad1", "∂<i>J</i>/∂θ₁", "step spoiler"],
  ]) + NOTE,
  buttons: ["equal", "reset"],
});

/** @type {(grad: number[], labels: Record<string, string>) => string} */
const advice = (grad, labels) =>
  grad.map((g, j) => {
    const way = number(g, 2) === "0" ? "flat" : g < 0 ? "raise" : "lower";
    return `${fill(labels[way], { name: NAMES[j] })}.`;
  }).join(" ");

/** @type {(stage: HTMLElement, settings: Settings) => void} */
export function mount(stage, settings) {
  const { labels, data } = settings, best = bestFit(data);
  const figure = createFigure(stage, settings, layout(settings), {
    theta: pair(settings.theta, RANGES),
    scales: oneOf(["equal", "stretched"]),
  }, render);
  const { parts, state, set } = figure;
  const houses = figure.addPlot("houses"), map = figure.addPlot("map");
  houses.window = HOUSE_WINDOW;
  const showLine = lineHandles(houses, parts, labels, RANGES, set);
  const isEqual = () => state.scales === "equal";
  parts.equal.onclick = () =>
    set({ scales: isEqual() ? "stretched" : "equal" });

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
  const place = handle(
    map,
    "prediction",
    labels.point,
    moveTo,
    (right, up) =>
      move([state.theta[0] + 100 * right, state.theta[1] + 10 * up]),
  );
  parts.map.onclick = (event) => {
    const point = map.toData(map.pointer(event));
    if (event.target === parts.map && map.shows(point)) moveTo(point);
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
    const { theta } = state,
      J = cost(theta, data),
      grad = gradient(theta, data);
    houses.axes([labels.area, labels.price]);
    houses.draw(fitMarks(houses, theta, data), showLine(theta));
    frameMap();
    if (!isEqual() || !map.shows(theta)) framed = theta[0];
    frameMap();
    drawContours(map, data, labels);
    const words = theta.map((t, j) => `${NAMES[j]} ${number(t, 2)}`).join(", ");
    place(theta, theta[1], RANGES[1], words);
    map.draw(
      contourMark(map, data, J, "thin prediction"),
      gradientArrow(map, theta, data, labels.uphill) +
        minimumMark(map, data, labels.minimum),
    );
    parts.equal.setAttribute("aria-pressed", `${isEqual()}`);
    figure.write({
      cost: is(J),
      grad0: is(grad[0], 2),
      grad1: is(grad[1], 2),
      note: isEqual() ? advice(grad, labels) : labels.stretched,
    });
  }
}
