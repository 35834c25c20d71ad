// Least squares as a projection: a line's three predictions as a point in 3D.

import { miss, see } from "../maths/space.js";
import { bestFit, plus, predict } from "../model.js";
import { createFigure } from "./shared/figure.js";
import { fill, fixed, number } from "./shared/format.js";
import { drawFit } from "./shared/houses.js";
import { across } from "./shared/plot.js";

/** @typedef {import("./shared/plot.js").Plot} Plot */
/**
 * `space` places the columns `ones` and `xs` on the floor, and `ys` above it.
 * @typedef {import("./shared/controls.js").Settings &
 *   {space: Record<string, number[]>}} Settings
 */

/**
 * The piece of the plane that the sliders reach, ruled at whole parameters.
 * @type {(plot: Plot, at: (theta: number[]) => number[], settings: Settings) =>
 *   void}
 */
function drawPlane(plot, at, { sliders }) {
  const [, a] = sliders.theta0.range, [, b] = sliders.theta1.range;
  const rulings = [
    ...across([0, a], a).map((t) => [[t, 0], [t, b]]),
    ...across([0, b], b).map((t) => [[0, t], [a, t]]),
  ];
  plot.shape([[0, 0], [a, 0], [a, b], [0, b]].map(at), "shade prediction");
  for (const ends of rulings) plot.shape(ends.map(at), "thin faint prediction");
}

/**
 * The mark of the right angle at the foot, on the side of a point.
 * @type {(foot: number[], point: number[]) => number[][]}
 */
function rightAngle(foot, point) {
  const aside = plus(point, foot, -1), up = [0, 0, 0.4];
  const way = Math.hypot(...aside) < 0.01 ? [-1, 0, 0] : aside;
  const out = plus(foot, way, 0.4 / Math.hypot(...way));
  return [out, plus(out, up), plus(foot, up)];
}

/** @type {(plot: Plot, theta: number[], turn: number, settings: Settings) => void} */
function drawSpace(plot, theta, turn, settings) {
  const { data, space } = settings, foot = space.ys.with(2, 0);
  /** @param {number[]} theta */
  const pointOf = ([a, b]) => space.ones.map((v, i) => a * v + b * space.xs[i]);
  const centre = pointOf([1.5, 1]).with(2, 0.5);
  /** @param {number[]} point */
  const seen = (point) => see(plus(point, centre, -1), turn);
  /** @param {number[]} theta */
  const at = (theta) => seen(pointOf(theta));
  const [origin, ones, xs, h] = [[0, 0], [1, 0], [0, 1], theta].map(at);
  const y = seen(space.ys);
  plot.useEqualScales([0, 0], [9.6, 5.5]); // holds the plane at every turn
  drawPlane(plot, at, settings);
  for (const column of [ones, xs]) plot.arrow(origin, column, "muted");
  plot.shape([y, seen(foot), h], "dotted muted spoiler");
  plot.shape(rightAngle(foot, pointOf(theta)).map(seen), "thin spoiler");
  plot.line([y, h], "stroke fit residual");
  plot.dot(y, "data");
  plot.dot(h, "prediction");
  plot.label(y, `y = (${data.ys.join(", ")})`, "data", "n");
  plot.label(h, "h", "prediction", "s");
  plot.label(ones, "(1, 1, 1)", "", "s");
  plot.label(xs, `(${data.xs.join(", ")})`, "", "nw");
}

/** @type {(stage: HTMLElement, settings: Settings) => void} */
export function mount(stage, settings) {
  const { labels, data } = settings, [theta0, theta1] = bestFit(data);
  const figure = createFigure(stage, settings, {}, render), { state } = figure;
  const dots = figure.addPlot("dots", 2.4), scene = figure.addPlot("space", 1);
  dots.window = [[-0.3, 2.3], [0, 7]];
  figure.addButton("closest", () => figure.set({ theta0, theta1 }));

  function render() {
    const theta = [state.theta0, state.theta1];
    dots.axes([labels.hours, labels.score], {
      xTicks: data.xs.map((x) => [x, number(x)]),
    });
    drawFit(dots, theta, data);
    drawSpace(scene, theta, state.turn, settings);
    const { distance, angle } = miss(theta, data);
    const h = data.xs.map((x) => number(predict(theta, x), 2));
    const note = Math.round(angle) === 90 ? labels.square : labels.slanted;
    figure.report(fill(note, { angle: number(angle) }), [
      ["predictions", labels.predictions, "prediction", `(${h.join(", ")})`],
      ["distance", labels.distance, "residual", fixed(distance, 2)],
      ["angle", labels.angle, "spoiler", `${number(angle)}°`],
    ]);
  }
}
