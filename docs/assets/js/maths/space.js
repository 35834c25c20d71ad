// The projection figure's 3D space, which has an axis for each of three houses.

import { bestFit, residuals } from "../model.js";

const DEGREE = Math.PI / 180;

/**
 * The length of a line's vector of residuals, and its angle to the plane in
 * degrees. The best line's residuals are the targets' height above the plane.
 * @param {number[]} theta
 * @param {import("../model.js").Data} data
 */
export function miss(theta, data) {
  const distance = Math.hypot(...residuals(theta, data));
  const height = Math.hypot(...residuals(bestFit(data), data));
  const sine = Math.min(height / distance, 1);
  return { distance, angle: Math.asin(sine) / DEGREE };
}

/**
 * Where a point is seen, without perspective, when the floor is turned by so
 * many degrees and looked at from 30 degrees above.
 * @type {(point: number[], turn: number) => number[]}
 */
export function see([x, y, z], turn) {
  const cos = Math.cos(turn * DEGREE), sin = Math.sin(turn * DEGREE);
  const depth = x * sin + y * cos, tilt = 30 * DEGREE;
  return [x * cos - y * sin, depth * Math.sin(tilt) + z * Math.cos(tilt)];
}
