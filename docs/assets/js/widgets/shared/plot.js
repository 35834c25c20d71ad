// A chart in SVG. Its methods add marks at points in the data's units, and
// `draw` shows them. Lines are cut off at the axes' ends, dots lie over them,
// and each label takes the freest place by its point.

import { clamp, number } from "./format.js";
import { Labels } from "./labels.js";

/** @typedef {number[]} Point */
/** @typedef {[value: number, text: string][]} Ticks */

/** Browsers drop or misdraw shapes that reach much further, in pixels. */
export const MAX_PIXELS = 1e5;

/** @param {Point} pixels */
const coordinates = ([x, y]) => `${x.toFixed(1)},${y.toFixed(1)}`;

/** @type {(pixels: Point[], kind: string) => string} */
export const path = (pixels, kind) =>
  `<polyline class="${kind}" points="${pixels.map(coordinates).join(" ")}"/>`;

/** @type {(pixels: Point, words: string, kind: string, anchor?: string) => string} */
export const text = ([x, y], words, kind, anchor = "middle") =>
  `<text class="${kind}" x="${x}" y="${y}" text-anchor="${anchor}">${words}</text>`;

/**
 * Many dots as one element.
 * @type {(pixels: Point[], size: number, kind: string) => string}
 */
export const cloud = (pixels, size, kind) =>
  `<path class="cloud ${kind}" stroke-width="${size}"
    d="${pixels.map((point) => `M${coordinates(point)}h0`).join("")}"/>`;

/**
 * `count` + 1 evenly spaced values, from one end of a range to the other.
 * @type {(range: number[], count: number) => number[]}
 */
export const across = ([low, high], count) =>
  Array.from({ length: count + 1 }, (_, i) => low + (high - low) * i / count);

/**
 * At most about `count` round values in a range.
 * @type {(range: number[], count: number) => Ticks}
 */
export function roundTicks([low, high], count) {
  const rough = (high - low) / count;
  const unit = 10 ** Math.floor(Math.log10(rough));
  const gap = unit * ([1, 2, 5].find((k) => k * unit >= rough) ?? 10);
  /** @type {Ticks} */
  const ticks = [];
  for (let k = Math.ceil(low / gap); k * gap <= high; k++) {
    ticks.push([k * gap, number(k * gap, 2)]);
  }
  return ticks;
}

let plots = 0;

export class Plot {
  /** The ranges of x and of y that it shows. */
  window = [[0, 1], [0, 1]];
  // The size of its text, and the area inside the axes, in pixels.
  em = 0;
  left = 0;
  top = 0;
  width = 0;
  height = 0;
  labels = new Labels(this);
  #clip = `plot-area-${plots++}`;
  #layers;
  // What `draw` will show.
  #lines = "";
  #overlays = "";
  /** @type {(() => string)[]} */
  #words = [];

  /**
   * @param {HTMLElement} element
   * @param {() => void} redraw Called when the size changes.
   * @param {number} gutter The room for the ticks on the left, in em.
   */
  constructor(element, redraw, gutter = 4.4) {
    element.innerHTML += `<svg aria-hidden="true"><clipPath id="${this.#clip}">
      <rect/></clipPath><g></g><g></g></svg>`;
    this.element = element;
    this.#layers = element.querySelectorAll("g");
    this.#measure(gutter);
    new ResizeObserver(() => {
      if (!element.clientWidth) return; // it is hidden, as in print
      this.#measure(gutter);
      this.#clear(); // of marks made for the old size
      redraw();
    }).observe(element);
  }

  /** @param {number} gutter */
  #measure(gutter) {
    const { element } = this;
    const em = this.em = parseFloat(getComputedStyle(element).fontSize);
    const x = this.left = Math.round(gutter * em);
    const y = this.top = Math.round(2 * em);
    const width = this.width = Math.max(element.clientWidth - x - em, 1);
    const height = this.height = Math.max(element.clientHeight - y - 3 * em, 1);
    for (const [name, value] of Object.entries({ x, y, width, height })) {
      element.querySelector("rect")?.setAttribute(name, `${value}`);
    }
  }

  /**
   * Show both axes to one scale, around a point and at least so wide and high.
   * @type {(middle: Point, size: number[]) => void}
   */
  useEqualScales(middle, [wide, high]) {
    const scale = Math.max(wide / this.width, high / this.height);
    this.window = [this.width, this.height].map((pixels, j) =>
      [-0.5, 0.5].map((side) => middle[j] + side * pixels * scale)
    );
  }

  /** @param {Point} point */
  toPixels([x, y]) {
    const [[x0, x1], [y0, y1]] = this.window;
    const dx = (x - x0) / (x1 - x0) * this.width;
    const dy = (y1 - y) / (y1 - y0) * this.height;
    // Pulling a far point straight in keeps the direction in which it lies.
    const pull = Math.min(1, MAX_PIXELS / Math.hypot(dx, dy));
    return [this.left + dx * pull, this.top + dy * pull];
  }

  /** @param {Point} pixels */
  toData([x, y]) {
    const [[x0, x1], [y0, y1]] = this.window;
    return [
      x0 + (x - this.left) / this.width * (x1 - x0),
      y1 - (y - this.top) / this.height * (y1 - y0),
    ];
  }

  /**
   * Where the pointer is in the plot's pixels, which are not the screen's
   * when a slide or the full screen magnifies it.
   * @param {MouseEvent} event
   */
  pointer({ clientX, clientY }) {
    const box = this.element.getBoundingClientRect();
    const scale = box.width / this.element.offsetWidth;
    return [(clientX - box.left) / scale, (clientY - box.top) / scale];
  }

  /**
   * The nearest point that the window shows.
   * @param {Point} point
   */
  within(point) {
    return point.map((value, j) => clamp(value, this.window[j]));
  }

  /** @param {Point} point */
  shows(point) {
    return this.within(point).every((value, j) => value === point[j]);
  }

  /**
   * About how many pixels some words take; Hangul is twice as wide.
   * @param {string} words
   */
  widthOf(words) {
    return words.replace(/[가-힣]/g, "..").length * 0.55 * this.em;
  }

  /**
   * A line or an area in the background, which labels may cover.
   * @type {(points: Point[], kind: string) => void}
   */
  shape(points, kind) {
    this.#lines += path(points.map((point) => this.toPixels(point)), kind);
  }

  /** @type {(points: Point[], kind: string) => void} */
  line(points, kind) {
    const pixels = points.map((point) => this.toPixels(point));
    pixels.slice(1).forEach((to, i) => this.labels.reserveLine(pixels[i], to));
    this.#lines += path(pixels, kind);
  }

  /** @type {(point: Point, kind: string, radius?: number) => void} */
  dot(point, kind, radius = 5) {
    if (!this.shows(point)) return;
    const [x, y] = this.toPixels(point);
    this.labels.reserve([x, y], [radius, radius]);
    this.overlay(`<circle class="mark ${kind}" cx="${x}" cy="${y}"
      r="${radius}"/>`);
  }

  /** @type {(from: Point, to: Point, kind: string) => void} */
  arrow(from, to, kind) {
    const [[x0, y0], [x, y]] = [from, to].map((end) => this.toPixels(end));
    const share = Math.min(9 / Math.hypot(x - x0, y - y0), 0.7); // of the head
    const dx = (x - x0) * share, dy = (y - y0) * share;
    const wings = [-0.45, 0.45].map((k) => [x - dx + k * dy, y - dy - k * dx]);
    this.line([from, this.toData([x - dx, y - dy])], `stroke ${kind}`);
    this.overlay(path([[x, y], ...wings], `solid ${kind}`));
  }

  /** @param {string} svg In pixels. It lies over the lines, and is not cut off. */
  overlay(svg) {
    this.#overlays += svg;
  }

  /**
   * Words by a point, if possible on the side named as on a compass: n, se, …
   * Optional ones are left out if there is no free place.
   * @param {Point} point
   * @param {string} words
   */
  label(point, words, kind = "", side = "e", { optional = false } = {}) {
    const half = [this.widthOf(words) / 2, 0.55 * this.em];
    const pixels = this.toPixels(this.within(point));
    this.#words.push(() => {
      const at = this.labels.place(pixels, half, side, optional);
      return at ? text(at, words, `halo ${kind}`) : "";
    });
  }

  /**
   * Draw the axes of the current window. A backdrop, in SVG, replaces the grid.
   * @param {string[]} titles
   * @param {{backdrop?: string, grid?: boolean, xTicks?: Ticks, yTicks?: Ticks}} options
   */
  axes([xTitle, yTitle], { backdrop, grid = !backdrop, xTicks, yTicks } = {}) {
    const { left, top, width, height, em, window: [xs, ys] } = this;
    const right = left + width, bottom = top + height;
    const tickWidth = this.widthOf(number(xs[1])) + 1.2 * em;
    xTicks ??= roundTicks(xs, Math.min(width / tickWidth, 7));
    yTicks ??= roundTicks(ys, Math.min(height / em / 1.8, 6));
    let svg = this.#clipped(backdrop ?? "");
    for (const [value, words] of xTicks) {
      const [x] = this.toPixels([value, ys[0]]);
      svg += path([[x, bottom], [x, bottom + 4]], "axis") +
        text([x, bottom + em], words, "muted");
    }
    for (const [value, words] of yTicks) {
      const [, y] = this.toPixels([xs[0], value]);
      svg += grid
        ? path([[left, y], [right, y]], "rule")
        : path([[left - 4, y], [left, y]], "axis");
      svg += text([left - em, y], words, "muted", "end");
    }
    this.#layers[0].innerHTML = svg +
      path([[left, bottom], [right, bottom]], "axis") +
      text([right, bottom + 2.3 * em], xTitle, "muted title", "end") +
      text([0, 0.7 * em], yTitle, "muted title", "start");
  }

  /** Show the marks added since the last time. */
  draw() {
    this.#layers[1].innerHTML = this.#clipped(this.#lines) +
      this.#overlays + this.#words.map((place) => place()).join("");
    this.#clear();
  }

  #clear() {
    this.#lines = this.#overlays = "";
    this.#words = [];
    this.labels = new Labels(this);
  }

  /** @param {string} marks */
  #clipped(marks) {
    return `<g clip-path="url(#${this.#clip})">${marks}</g>`;
  }
}
