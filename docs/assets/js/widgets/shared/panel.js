// Small pieces for figures that are pictures with a few numbers below.

import { Labels } from "./labels.js";
import { tenths } from "./plot.js";

/** @typedef {import("./plot.js").Plot} Plot */
/**
 * @typedef {object} Tag
 * @property {number[]} at
 * @property {string} words
 * @property {string} kind
 * @property {number[]} side The best way from the mark, as [right, down].
 * @property {number} [gap] The mark's radius.
 * @property {boolean} [optional] Left out if there is no room.
 */

/**
 * Named numbers in a row. Each is [part, name, colour].
 * @type {(items: string[][]) => string}
 */
export const tally = (items) =>
  `<dl class="results">${
    items.map(([part, name, colour = ""]) =>
      `<div><dt class="quiet">${name}</dt>
        <dd><b class="${colour}" data-part="${part}"></b></dd></div>`
    ).join("")
  }</dl>`;

/**
 * A place for a plot, with what a screen reader says in its stead. One that
 * holds a handle needs the role "group", since an image has no parts.
 * @type {(part: string, description: string, role?: string) => string}
 */
export const chart = (part, description, role = "img") =>
  `<div class="chart" role="${role}" aria-label="${description}"
    data-part="${part}"></div>`;

/** The place for a sentence on what the figure shows now. */
export const NOTE = `<div class="note spoiler" data-part="note"></div>`;

/**
 * Name some marks, clear of each other and of some lines, all in pixels. A
 * line of one point is a mark with no name.
 * @type {(plot: Plot, wanted: Tag[], lines?: number[][][]) => string}
 */
export function tags(plot, wanted, lines = []) {
  const labels = new Labels(plot), near = 0.55 * plot.em;
  for (const line of lines) {
    if (line.length === 1) labels.avoid(line[0], near);
    line.slice(1).forEach((point, i) => labels.avoidLine(line[i], point));
  }
  for (const { at, gap = near } of wanted) labels.avoid(at, gap);
  return wanted.map(({ at, words, kind, side, gap = near, optional }) => {
    const size = Math.hypot(...side) || 1;
    const sides = [side.map((v) => Math.round(1.3 * v / size))];
    /** @type {(gap: number, optional?: boolean) => string} */
    const attempt = (gap, optional) =>
      labels.near(at, words, kind, { sides, gap, optional });
    return attempt(gap, true) || attempt(gap + plot.em, optional);
  }).join("");
}

/**
 * `count` + 1 evenly spaced values, from one end of a range to the other.
 * @type {(range: number[], count: number) => number[]}
 */
export const across = ([low, high], count) =>
  Array.from({ length: count + 1 }, (_, i) => low + (high - low) * i / count);

/**
 * Many dots as one element, which stays quick with thousands.
 * @type {(points: number[][], size: number, kind: string) => string}
 */
export const cloud = (points, size, kind) =>
  `<path class="cloud ${kind}" stroke-width="${size}" d="${
    points.map(([x, y]) => `M${tenths(x)} ${tenths(y)}h0`).join("")
  }"/>`;
