// One line in two pictures: among the dots, and as a point of a plane.

import { miss, see, space } from "../maths/space.js";
import { length, minus, plus, times } from "../maths/vectors.js";
import { bestFit, predict } from "../model.js";
import { linkedState } from "./shared/address.js";
import { build, button } from "./shared/controls.js";
import { fill, fixed, number } from "./shared/format.js";
import { across, chart, NOTE, tags, tally } from "./shared/panel.js";
import { arrow, dot, path, Plot, spoiler } from "./shared/plot.js";
import {
  rangeOf,
  sliderFields,
  sliderKey,
  sliderRow,
} from "./shared/slider.js";

/**
 * @typedef {import("./shared/controls.js").Settings &
 *   {sliders: Record<string, import("./shared/slider.js").Slider>}} Settings
 */
/** @typedef {(point: number[]) => number[]} Lens From space to pixels. */

const RADIUS = 4.8; // of the smallest disc that holds the piece of the plane

/** @type {(settings: Settings) => string} */
const layout = ({ labels, sliders }) =>
  `${chart("dots", labels.dotsPicture)}${chart("space", labels.spacePicture)}
  ${
    tally([
      ["predictions", labels.predictions, "prediction"],
      ["distance", labels.distance, "residual"],
      ["angle", labels.angle, "spoiler"],
    ])
  }${NOTE}${sliderRow(sliders)}
  <div class="buttons">${button("closest", labels.closest)}
    ${button("reset", labels.reset)}</div>`;

/** @type {(plot: Plot, theta: number[], settings: Settings) => void} */
function drawDots(plot, theta, { data, labels }) {
  plot.window = [[-0.3, 2.3], [0, 7]];
  plot.axes([labels.hours, labels.score], {
    xTicks: data.xs.map((x) => [x, number(x)]),
  });
  /** @type {(x: number) => number[]} */
  const onLine = (x) => plot.toPixels([x, predict(theta, x)]);
  const marks = data.xs.map((x, i) => {
    const point = plot.toPixels([x, data.ys[i]]);
    return path([point, onLine(x)], "stroke residual") +
      dot(point, 5, "mark data");
  });
  const line = path(plot.window[0].map(onLine), "stroke fit prediction");
  plot.draw(line + marks.join(""));
}

/**
 * The piece of the plane that the sliders reach, ruled at whole parameters.
 * @type {(lens: Lens, settings: Settings) => string}
 */
function planeMarks(lens, { data, sliders }) {
  const { pointOf } = space(data);
  const [, a] = rangeOf(sliders.theta0), [, b] = rangeOf(sliders.theta1);
  /** @type {(thetas: number[][], kind: string) => string} */
  const through = (thetas, kind) => path(thetas.map(pointOf).map(lens), kind);
  return [
    through([[0, 0], [a, 0], [a, b], [0, b], [0, 0]], "plane"),
    ...across([0, a], a).map((t) => through([[t, 0], [t, b]], "ruling")),
    ...across([0, b], b).map((t) => through([[0, t], [a, t]], "ruling")),
  ].join("");
}

/**
 * The corner that marks the right angle at the foot, on the side of a point.
 * @type {(lens: Lens, foot: number[], point: number[]) => string}
 */
function cornerMark(lens, foot, point) {
  const aside = minus(point, foot), up = [0, 0, 0.4];
  const way = length(aside) < 0.01 ? [-1, 0, 0] : aside;
  const out = plus(foot, way, 0.4 / length(way));
  return path([out, plus(out, up), plus(foot, up)].map(lens), "corner");
}

/** @type {(plot: Plot, theta: number[], turn: number, settings: Settings) => void} */
function drawSpace(plot, theta, turn, settings) {
  const { targets, foot, pointOf } = space(settings.data);
  const scale = Math.min(plot.width / 2, plot.height / 1.2) / RADIUS;
  plot.window = [plot.width, plot.height]
    .map((side) => times([-0.5, 0.5], side / scale));
  const centre = pointOf([1.5, 1]).with(2, 0.5);
  /** @type {Lens} */
  const lens = (point) => plot.toPixels(see(minus(point, centre), turn));
  const [origin, ones, xs, point] = [[0, 0], [1, 0], [0, 1], theta]
    .map(pointOf).map(lens);
  const tip = lens(targets);
  const named = [
    { at: tip, words: `y = (${settings.data.ys.join(", ")})`, kind: "data" },
    { at: point, words: "h", kind: "prediction", side: [0, 1] },
    { at: ones, words: "(1, 1, 1)", side: [0, 1] },
    { at: xs, words: `(${settings.data.xs.join(", ")})`, side: [-1, -1] },
  ].map((tag) => ({ kind: "", side: [0, -1], ...tag }));
  plot.draw(
    planeMarks(lens, settings) + arrow(origin, ones, "muted") +
      arrow(origin, xs, "muted") +
      spoiler(
        path([tip, lens(foot), point], "floor") +
          cornerMark(lens, foot, pointOf(theta)),
      ) + path([tip, point], "stroke fit residual") +
      dot(tip, 5, "mark data") + dot(point, 5, "mark prediction"),
    tags(plot, named, [[tip, point], [ones, origin, xs]]),
  );
}

/**
 * Write the numbers, and return the sentence that sums them up.
 * @type {(parts: Record<string, HTMLElement>, theta: number[],
 *   settings: Settings) => string}
 */
function report(parts, theta, { data, labels }) {
  const world = space(data);
  const { distance, angle } = miss(world, world.pointOf(theta));
  const predictions = data.xs.map((x) => number(predict(theta, x), 2));
  parts.predictions.textContent = `(${predictions.join(", ")})`;
  parts.distance.textContent = fixed(distance, 2);
  parts.angle.textContent = `${number(angle)}°`;
  const note = Math.round(angle) === 90 ? labels.square : labels.slanted;
  parts.note.textContent = fill(note, { angle: number(angle) });
  return `${labels.distance} ${fixed(distance, 2)}. ${parts.note.textContent}`;
}

/** @type {(stage: HTMLElement, settings: Settings) => void} */
export function mount(stage, settings) {
  const { labels, sliders } = settings;
  const { parts, announce } = build(stage, layout(settings));
  const { state, defaults, set } = linkedState(stage, {
    theta0: sliderKey(sliders.theta0),
    theta1: sliderKey(sliders.theta1),
    turn: sliderKey(sliders.turn),
  }, render);
  const dots = new Plot(parts.dots, render);
  const scene = new Plot(parts.space, render, 1);
  const showSliders = sliderFields(parts, sliders, labels.range, set);
  const [theta0, theta1] = bestFit(settings.data);
  parts.closest.onclick = () => set({ theta0, theta1 });
  parts.reset.onclick = () => set(defaults);

  function render() {
    const theta = [state.theta0, state.theta1];
    drawDots(dots, theta, settings);
    drawSpace(scene, theta, state.turn, settings);
    showSliders(state);
    announce(report(parts, theta, settings));
  }
  render();
}
