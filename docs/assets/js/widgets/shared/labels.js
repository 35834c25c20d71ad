// Finds room for a plot's labels, clear of its marks, its edge and each other.
// All is in pixels. What is taken is kept as a set of small square cells.

import { plus } from "../../model.js";
import { clamp } from "./format.js";

/** @typedef {import("./plot.js").Point} Point */

const CELL = 3;
const SIDES = ["e", "w", "n", "s", "nw", "se", "ne", "sw"]; // as on a compass

/** @type {(centre: Point, half: number[]) => Point[]} */
function cellsOf([x, y], [dx, dy]) {
  const cells = [];
  for (let i = Math.round((x - dx) / CELL); i <= (x + dx) / CELL + 0.5; i++) {
    for (let j = Math.round((y - dy) / CELL); j <= (y + dy) / CELL + 0.5; j++) {
      cells.push([i * CELL, j * CELL]);
    }
  }
  return cells;
}

/** @param {Point} cell */
const keyOf = ([x, y]) => 10_000 * x + y;

export class Labels {
  /** @type {Set<number>} */
  #taken = new Set();

  /** @param {import("./plot.js").Plot} plot */
  constructor(plot) {
    this.plot = plot;
  }

  /** @type {(centre: Point, half: number[]) => void} */
  reserve(centre, half) {
    for (const cell of cellsOf(centre, half)) this.#taken.add(keyOf(cell));
  }

  /** @type {(from: Point, to: Point) => void} */
  reserveLine([x, y], to) {
    const dx = to[0] - x, dy = to[1] - y, length = Math.hypot(dx, dy) || 1;
    const shown = Math.min(length, this.plot.width + this.plot.height);
    for (let d = 0; d <= shown; d += 2 * CELL) {
      this.reserve([x + dx * d / length, y + dy * d / length], [0, 0]);
    }
  }

  /** @param {Point} cell */
  #isBlocked([x, y]) {
    const { left, top, width, height, em } = this.plot;
    return x < left - CELL || x > left + width + em || y < top - em ||
      y > top + height || this.#taken.has(keyOf([x, y]));
  }

  /**
   * Reserve the freest place by a point, on `side` if possible, and return its
   * centre. An optional label gets none unless one is wholly free.
   * @type {(point: Point, half: number[], side: string, optional: boolean) =>
   *   Point | undefined}
   */
  place(point, half, side, optional) {
    const { left, width, em } = this.plot, [dx, dy] = half;
    const span = [left + dx, left + width + em / 2 - dx];
    const places = [side, ...SIDES].flatMap((name) =>
      [0.7 * em, 1.2 * em].map((gap) => {
        const right = +name.includes("e") - +name.includes("w");
        const down = +name.includes("s") - +name.includes("n");
        const centre = plus(point, [right * (gap + dx), down * (gap + dy)]);
        if (down) centre[0] = clamp(centre[0], span); // it can slide sideways
        const blocked = cellsOf(centre, half).filter((c) => this.#isBlocked(c));
        return { centre, overlap: blocked.length };
      })
    );
    const [best] = places.sort((a, b) => a.overlap - b.overlap);
    if (optional && best.overlap) return;
    this.reserve(best.centre, half);
    return best.centre;
  }
}
