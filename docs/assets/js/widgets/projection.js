// One line in two pictures: among the dots, and as a point of a plane.

import { miss, see, space } from "../maths/space.js";
import { length, minus, plus } from "../maths/vectors.js";
import { bestFit, predict } from "../model.js";
import { rangeOf, sliderKey } from "./shared/controls.js";
import { createFigure } from "./shared/figure.js";
import { fill, fixed, number } from "./shared/format.js";
import { fitMarks } from "./shared/houses.js";
import { ABOVE, BELOW } from "./shared/labels.js";
import { chart, NOTE, tally } from "./shared/panel.js";
import { across } from "./shared/plot.js";

/** @typedef {import("./shared/controls.js").Settings} Settings */
/** @typedef {import("./shared/plot.js").Plot} Plot */

/** @param {Settings} settings */
const layout = ({ labels }) => ({
  pictures: chart("dots", labels.dotsPicture) +
    chart("space", labels.spacePicture),
  readouts: tally([
    ["predictions", labels.predictions, "prediction"],
    ["distance", labels.distance, "residual"],
    ["angle", labels.angle, "spoiler"],
  ]) + NOTE,
  buttons: ["closest", "reset"],
});

/**
 * The piece of the plane that the sliders reach, ruled at whole parameters.
 * @type {(plot: Plot, at: (theta: number[]) => number[], settings: Settings) =>
 *   string}
 */
function planeMarks(plot, at, { sliders }) {
  const [, a] = rangeOf(sliders.theta0), [, b] = rangeOf(sliders.theta1);
  const rulings = [
    ...across([0, a], a).map((t) => [[t, 0], [t, b]]),
    ...across([0, b], b).map((t) => [[0, t], [a, t]]),
  ].map((ends) => plot.shape(ends.map(at), "thin faint prediction"));
  const corners = [[0, 0], [a, 0], [a, b], [0, b]];
  return plot.shape(corners.map(at), "shade prediction") + rulings.join("");
}

/**
 * The mark of the right angle at the foot, on the side of a point.
 * @type {(foot: number[], point: number[]) => number[][]}
 */
function rightAngle(foot, point) {
  const aside = minus(point, foot), up = [0, 0, 0.4];
  const way = length(aside) < 0.01 ? [-1, 0, 0] : aside;
  const out = plus(foot, way, 0.4 / length(way));
  return [out, plus(out, up), plus(foot, up)];
}

/** @type {(plot: Plot, theta: number[], turn: number, settings: Settings) => void} */
function drawSpace(plot, theta, turn, settings) {
  const { data } = settings, { targets, foot, pointOf } = space(data);
  const centre = pointOf([1.5, 1]).with(2, 0.5);
  /** @param {number[]} point */
  const seen = (point) => see(minus(point, centre), turn);
  /** @param {number[]} theta */
  const at = (theta) => seen(pointOf(theta));
  const [origin, ones, xs, h] = [[0, 0], [1, 0], [0, 1], theta].map(at);
  const y = seen(targets), corner = rightAngle(foot, pointOf(theta));
  plot.useEqualScales([0, 0], [9.6, 5.2]); // holds the plane at every turn
  plot.draw(
    "",
    planeMarks(plot, at, settings) + plot.arrow(origin, ones, "muted") +
      plot.arrow(origin, xs, "muted") +
      plot.shape([y, seen(foot), h], "dotted muted spoiler") +
      plot.shape(corner.map(seen), "thin spoiler") +
      plot.line([y, h], "stroke fit residual") +
      plot.dot(y, "data") + plot.dot(h, "prediction") +
      plot.label(y, `y = (${data.ys.join(", ")})`, "data", ABOVE) +
      plot.label(h, "h", "prediction", BELOW) +
      plot.label(ones, "(1, 1, 1)", "", BELOW) +
      plot.label(xs, `(${data.xs.join(", ")})`, "", [-1, -1]),
  );
}

/** @type {(stage: HTMLElement, settings: Settings) => void} */
export function mount(stage, settings) {
  const { labels, sliders, data } = settings, world = space(data);
  const figure = createFigure(stage, settings, layout(settings), {
    theta0: sliderKey(sliders.theta0),
    theta1: sliderKey(sliders.theta1),
    turn: sliderKey(sliders.turn),
  }, render);
  const dots = figure.addPlot("dots", 2.4), scene = figure.addPlot("space", 1);
  dots.window = [[-0.3, 2.3], [0, 7]];
  const [theta0, theta1] = bestFit(data), { state } = figure;
  figure.parts.closest.onclick = () => figure.set({ theta0, theta1 });

  function render() {
    const theta = [state.theta0, state.theta1];
    dots.axes([labels.hours, labels.score], {
      xTicks: data.xs.map((x) => [x, number(x)]),
    });
    dots.draw(fitMarks(dots, theta, data));
    drawSpace(scene, theta, state.turn, settings);
    const { distance, angle } = miss(world, world.pointOf(theta));
    const predictions = data.xs.map((x) => number(predict(theta, x), 2));
    const note = Math.round(angle) === 90 ? labels.square : labels.slanted;
    figure.write({
      predictions: `(${predictions.join(", ")})`,
      distance: fixed(distance, 2),
      angle: `${number(angle)}°`,
      note: fill(note, { angle: number(angle) }),
    });
  }
}
