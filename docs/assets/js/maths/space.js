// Three rows as three dimensions, in which every line is a point on a plane.

import { predict } from "../model.js";
import { inner, length, minus, orthonormal } from "./vectors.js";

/** @typedef {import("./vectors.js").Vector} Vector */
/** @typedef {ReturnType<typeof space>} Space */

const DEGREE = Math.PI / 180;

/**
 * Coordinates in which the plane of all predictions is the floor, and the
 * targets lie above it. They keep all lengths and angles.
 * @param {import("../model.js").Data} data
 */
export function space({ xs, ys }) {
  const basis = orthonormal([xs.map(() => 1), xs, ys]);
  /** @type {(vector: Vector) => Vector} */
  const place = (vector) => basis.map((unit) => inner(vector, unit));
  const targets = place(ys);
  return {
    targets,
    foot: targets.with(2, 0),
    /** @type {(theta: number[]) => Vector} */
    pointOf: (theta) => place(xs.map((x) => predict(theta, x))),
  };
}

/**
 * How long the way from the targets to a point of the floor is, and at how
 * many degrees it meets the floor.
 * @param {Space} space
 * @param {Vector} point
 */
export function miss({ targets, foot }, point) {
  const aside = length(minus(point, foot)), height = targets[2];
  return {
    distance: Math.hypot(aside, height),
    angle: Math.atan2(height, aside) / DEGREE,
  };
}

/**
 * Where a point is seen, without perspective, when the floor is turned by so
 * many degrees and looked at from 30 degrees above.
 * @type {(point: Vector, turn: number) => number[]}
 */
export function see([x, y, z], turn) {
  const cos = Math.cos(turn * DEGREE), sin = Math.sin(turn * DEGREE);
  const depth = x * sin + y * cos, tilt = 30 * DEGREE;
  return [x * cos - y * sin, depth * Math.sin(tilt) + z * Math.cos(tilt)];
}
