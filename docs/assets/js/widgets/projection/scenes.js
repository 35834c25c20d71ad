// The two pictures of the projection: all of it, and its tip magnified.

import { inner, length, minus, plus, times } from "../../maths/vectors.js";
import { fill, number } from "../shared/format.js";
import { across, tags } from "../shared/panel.js";
import { arrow, dot, path, spoiler, text } from "../shared/plot.js";

/** @typedef {import("../shared/plot.js").Plot} Plot */
/** @typedef {import("../../maths/vectors.js").Vector} Vector */
/** @typedef {(point: Vector) => number[]} Lens From space to pixels. */
/** @typedef {[tip: Vector, words: string, kind: string, side?: number[]]} Ray */
/**
 * @typedef {object} Scene
 * @property {import("../../maths/space.js").Space} space
 * @property {import("../../maths/space.js").Camera} camera
 * @property {Vector} prediction
 * @property {number} reach The radius of the part that is magnified.
 * @property {Record<string, string>} labels
 */

const ORIGIN = [0, 0, 0];

/**
 * Make a plot show a disc of some radius, at one scale in all directions.
 * Returns the pixels that a unit of length takes.
 * @type {(plot: Plot, scene: Scene, radius: number) => number}
 */
function frame(plot, { camera }, radius) {
  const sides = [plot.width, plot.height];
  // Seen from the side, the disc is low, but arrows stand out of it.
  const tall = Math.max(camera.see(camera.away)[1], 0.66);
  const scale = Math.min(plot.width, plot.height / tall) / (2 * radius);
  plot.window = sides.map((side) => [-side / 2 / scale, side / 2 / scale]);
  return scale;
}

/** @type {(centre: Vector, radius: number) => Vector[]} */
const ring = (centre, radius) =>
  across([0, 2 * Math.PI], 72).map((angle) =>
    plus(centre, [Math.cos(angle), Math.sin(angle), 0], radius)
  );

/**
 * A round piece of the plane, ruled along the two vectors that span it.
 * @type {(lens: Lens, scene: Scene, centre: Vector, radius: number) => string}
 */
function plane(lens, { space }, centre, radius) {
  const rules = [space.ones, space.areas].flatMap((vector) => {
    const way = times(vector, radius / length(vector));
    return across([-0.75, 0.75], 6).map((offset) => {
      const middle = plus(centre, [-way[1], way[0], 0], offset);
      const half = Math.sqrt(1 - offset ** 2);
      return [-half, half].map((k) => lens(plus(middle, way, k)));
    });
  });
  return path(ring(centre, radius).map(lens), "plane") +
    rules.map((ends) => path(ends, "ruling")).join("");
}

/**
 * Arrows from the origin, named at their tips. All but the first give up
 * their names when they are crowded.
 * @type {(plot: Plot, lens: Lens, rays: Ray[]) => string}
 */
function namedRays(plot, lens, rays) {
  const from = lens(ORIGIN);
  const named = rays.map(([tip, words, kind, side], i) => {
    const at = lens(tip);
    return { at, words, kind, side: side ?? minus(at, from), optional: i > 0 };
  });
  const shafts = named.map(({ at }) => [from, at]);
  return named.map(({ at, kind }) => arrow(from, at, kind)).reverse().join("") +
    tags(plot, named, shafts);
}

/**
 * The whole picture. Returns its scale.
 * @type {(plot: Plot, scene: Scene) => number}
 */
export function drawWhole(plot, scene) {
  const { space, camera, labels } = scene, size = length(space.prices);
  const centre = times(space.foot, 0.42);
  const scale = frame(plot, scene, 0.7 * size);
  /** @type {Lens} */
  const lens = (point) => plot.toPixels(camera.see(minus(point, centre)));
  /** @type {(vector: Vector, share: number) => Vector} */
  const sized = (vector, share) => times(vector, share * size / length(vector));
  /** @type {Ray[]} */
  const axes = [0, 1, 2].map((i) => [
    sized(space.place(ORIGIN.with(i, 1)), 0.36),
    fill(labels.house, { number: i + 1 }),
    "muted slight",
  ]);
  plot.draw(
    "",
    text([0, 0.7 * plot.em], labels.whole, "title start") +
      plane(lens, scene, centre, 0.68 * size) +
      dot(lens(space.foot), scene.reach * scale, "loupe") +
      namedRays(plot, lens, [
        [space.prices, labels.prices, "data", [1, -1]],
        [sized(space.ones, 0.85), labels.ones, "prediction", [0, 1]],
        [sized(space.areas, 0.8), labels.areas, "prediction", [-1, -1]],
        ...axes,
      ]),
  );
  return scale;
}

/**
 * The corner that marks a right angle between the upright and the floor.
 * @type {(lens: Lens, scene: Scene, way: Vector) => string}
 */
function rightAngle(lens, { space: { foot, prices } }, way) {
  const side = 0.3 * prices[2], up = [0, 0, side];
  const out = plus(foot, way, side / length(way));
  return path([out, plus(out, up), plus(foot, up)].map(lens), "corner");
}

/**
 * The tip, magnified, with the foot at the centre of the plot's window.
 * @type {(plot: Plot, scene: Scene, wholeScale: number) => void}
 */
export function drawTip(plot, scene, wholeScale) {
  const { space, camera, prediction, reach, labels } = scene;
  const zoom = number(frame(plot, scene, reach) / wholeScale);
  /** @type {Lens} */
  const lens = (point) => plot.toPixels(camera.see(minus(point, space.foot)));
  const [tip, foot, point] = [space.prices, space.foot, prediction].map(lens);
  // The prices' arrow and its shadow come in from far outside.
  const [tail, shadow] = [space.prices, space.foot]
    .map((end) => lens(times(end, 1 - reach / length(end))));
  const aside = minus(prediction, space.foot), arrived = length(aside) < 1;
  const way = arrived ? times(space.foot, -1) : aside;
  const front = plus(times(camera.away, -0.87), camera.right, -0.5);
  const rim = lens(plus(space.foot, front, reach));
  const outwards = [inner(aside, camera.right) < 0 ? -1 : 1, 0];
  const named = [
    { at: tip, words: labels.prices, kind: "data", side: [0, -1] },
    {
      at: point,
      words: labels.prediction,
      kind: "prediction",
      side: [0, 1],
      gap: 1.1 * plot.em,
    },
    {
      at: times(plus(tip, point), 0.5),
      words: labels.residual,
      kind: "residual",
      side: plus(outwards, [0, arrived ? 0 : -1]),
    },
    {
      at: rim,
      words: labels.plane,
      kind: "muted",
      side: [0, 1],
      optional: true,
    },
  ];
  plot.draw(
    "",
    text([0, 0.7 * plot.em], fill(labels.tip, { zoom }), "title start") +
      plane(lens, scene, space.foot, reach) +
      spoiler(
        path([shadow, foot], "shadow") + path([tip, foot, point], "floor") +
          dot(foot, 0.18 * plot.em, "solid") + rightAngle(lens, scene, way),
      ) +
      path([tip, point], "stroke fit residual") + arrow(tail, tip, "data") +
      tags(plot, named, [[tail, tip, point, foot, tip]]),
  );
}
