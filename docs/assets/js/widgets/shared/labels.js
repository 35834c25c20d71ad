// Labels that keep clear of the marks, of each other and of the plot's edge.

import { clamp } from "./format.js";
import { along, text } from "./plot.js";

/** @typedef {import("./plot.js").Point} Point */
/** @typedef {{centre: Point, half: number[]}} Box */

/** Sides of a mark, as [right, down]. */
export const ABOVE = [[0, -1], [-1, -1], [1, -1]];
export const BELOW = [[0, 1], [1, 1], [-1, 1]];
const BESIDE = [[1, 0], [-1, 0]];
const AROUND = [...BESIDE, ...ABOVE, ...BELOW];

/** @type {(a: Box, b: Box, axis: number) => number} */
const sharedLength = (a, b, j) =>
  Math.max(
    Math.min(a.centre[j] + a.half[j], b.centre[j] + b.half[j]) -
      Math.max(a.centre[j] - a.half[j], b.centre[j] - b.half[j]),
    0,
  );

/** @type {(a: Box, b: Box) => number} */
const sharedArea = (a, b) => sharedLength(a, b, 0) * sharedLength(a, b, 1);

/** The room that is taken in one drawing of a plot. All is in pixels. */
export class Labels {
  /** @type {Box[]} */
  #taken = [];

  /** @param {import("./plot.js").Plot} plot */
  constructor(plot) {
    this.plot = plot;
  }

  /** @type {(centre: Point, halfWidth: number, halfHeight?: number) => void} */
  avoid(centre, halfWidth, halfHeight = halfWidth) {
    this.#taken.push({ centre, half: [halfWidth, halfHeight] });
  }

  /** @type {(from: Point, to: Point) => void} */
  avoidLine(from, to) {
    const { width, height } = this.plot;
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    for (let d = 0; d <= Math.min(length, width + height); d += 5) {
      this.avoid(along(from, to, d), 2);
    }
  }

  /**
   * How much of a box is taken already, or is off the plot.
   * @param {Box} box
   */
  covered(box) {
    const { left, top, width, height, em } = this.plot;
    const room = {
      centre: [left + (width + em) / 2, top + (height - em) / 2],
      half: [(width + em) / 2, (height + em) / 2],
    };
    const outside = sharedArea(box, box) - sharedArea(box, room);
    return this.#taken.reduce((sum, b) => sum + sharedArea(box, b), outside);
  }

  /**
   * Words by a mark, on the first of the sides that is free, or else on the
   * freest. `gap` is the mark's radius. Optional words need a free side.
   * @param {Point} point
   * @param {string} words
   * @param {string} kind
   * @param {{sides?: number[][], gap?: number, optional?: boolean}} options
   */
  near(point, words, kind, { sides = [], gap = 11, optional = false } = {}) {
    const { left, width, em } = this.plot;
    const half = [this.plot.widthOf(words) / 2 + 1, 0.65 * em];
    const span = [left + half[0], left + width + em / 2 - half[0]];
    const [best] = [...sides, ...AROUND].map((side) => {
      const centre = point.map((value, j) => value + side[j] * (gap + half[j]));
      if (side[1]) centre[0] = clamp(centre[0], span); // it can slide sideways
      return { centre, covered: Math.round(this.covered({ centre, half })) };
    }).sort((a, b) => a.covered - b.covered);
    if (optional && best.covered > 0) return "";
    this.avoid(best.centre, half[0], half[1]);
    return text(best.centre, words, `halo ${kind}`);
  }
}
