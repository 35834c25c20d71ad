// Axes and marks in SVG, drawn in pixels so that text keeps its size.

import { clamp, number } from "./format.js";

/** @typedef {number[]} Point */
/** @typedef {[value: number, text: string][]} Ticks */

/** Browsers drop or misdraw shapes that reach much further, in pixels. */
export const FAR = 1e5;

/** @param {number} pixels */
export const tenths = (pixels) => Math.round(pixels * 10) / 10;

/** @type {(points: Point[]) => string} */
const coordinates = (points) =>
  points.map(([x, y]) => `${tenths(x)},${tenths(y)}`).join(" ");

/** @type {(points: Point[], kind: string) => string} */
export const path = (points, kind) =>
  `<polyline class="${kind}" points="${coordinates(points)}"/>`;

/** @type {(point: Point, radius: number, kind: string) => string} */
export const dot = ([x, y], radius, kind) =>
  `<circle class="${kind}" cx="${x}" cy="${y}" r="${radius}"/>`;

/** @type {(point: Point, words: string, kind: string, more?: string) => string} */
export const text = ([x, y], words, kind, more = "") =>
  `<text class="${kind}" x="${x}" y="${y}" ${more}>${words}</text>`;

/**
 * Marks that give the answer away, which a link with `hold` hides.
 * @param {string} marks
 */
export const spoiler = (marks) => `<g class="spoiler">${marks}</g>`;

/**
 * The point at a distance in pixels from one point towards another.
 * @type {(from: Point, to: Point, distance: number) => Point}
 */
export function along([x, y], to, distance) {
  const angle = Math.atan2(to[1] - y, to[0] - x);
  return [x + distance * Math.cos(angle), y + distance * Math.sin(angle)];
}

/** @type {(from: Point, to: Point, colour: string) => string} */
export function arrow(from, to, colour) {
  const size = Math.min(9, Math.hypot(to[0] - from[0], to[1] - from[1]) * 0.7);
  const [x, y] = along(to, from, size);
  const dx = (to[1] - y) * 0.45, dy = (x - to[0]) * 0.45;
  return path([from, [x, y]], `stroke ${colour}`) +
    path([to, [x + dx, y + dy], [x - dx, y - dy]], `solid ${colour}`);
}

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
  window = [[0, 1], [0, 1]];
  em = 0;
  left = 0;
  top = 0;
  width = 0;
  height = 0;
  /** @type {import("./handle.js").Draggable[]} */
  handles = [];
  #layers;
  #drawn = ["", "", ""];
  #gutter;
  #redraw;

  /**
   * @param {HTMLElement} element
   * @param {() => void} redraw Called when the size changes.
   * @param {number} gutter The room for the ticks on the left, in em.
   */
  constructor(element, redraw, gutter = 4.4) {
    const id = `plot-area-${plots++}`, clipped = `clip-path="url(#${id})"`;
    element.innerHTML = `<svg aria-hidden="true"><clipPath id="${id}"><rect/>
      </clipPath><g></g><g ${clipped}></g><g></g></svg>`;
    this.element = element;
    this.clipped = clipped;
    this.#gutter = gutter;
    this.#layers = [...element.querySelectorAll("g")];
    this.#measure();
    this.#redraw = redraw;
    Plot.#all.set(element, this);
    Plot.#watcher.observe(element);
  }

  /** @type {WeakMap<Element, Plot>} */
  static #all = new WeakMap();

  // One for all plots, so that a figure with several is redrawn only once.
  static #watcher = new ResizeObserver((entries) => {
    const shown = entries.filter(({ target }) => target.clientWidth) // not in print
      .flatMap(({ target }) => Plot.#all.get(target) ?? []);
    for (const plot of shown) plot.#measure();
    for (const redraw of new Set(shown.map((plot) => plot.#redraw))) redraw();
  });

  #measure() {
    const { element } = this;
    const em = this.em = parseFloat(getComputedStyle(element).fontSize);
    this.left = Math.round(this.#gutter * em);
    this.top = Math.round(2 * em);
    this.width = Math.max(element.clientWidth - this.left - em, 1);
    this.height = Math.max(element.clientHeight - this.top - 3.6 * em, 1);
    const { left: x, top: y, width, height } = this;
    for (const [name, value] of Object.entries({ x, y, width, height })) {
      element.querySelector("rect")?.setAttribute(name, `${value}`);
    }
  }

  /** @param {Point} point In the data's units. */
  toPixels([x, y]) {
    const [[x0, x1], [y0, y1]] = this.window;
    const dx = (x - x0) / (x1 - x0) * this.width;
    const dy = (y1 - y) / (y1 - y0) * this.height;
    // Pulling a far point straight in keeps the direction in which it lies.
    const pull = Math.min(1, FAR / Math.hypot(dx, dy));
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
   * How many pixels lie between a point and the edge, towards another point.
   * @type {(from: Point, to: Point) => number}
   */
  distanceToEdge(from, to) {
    const { left, top, width, height } = this;
    const edges = [[left, left + width], [top, top + height]];
    const way = to.map((value, j) => value - from[j]);
    const shares = way.map((d, j) =>
      d ? (edges[j][d > 0 ? 1 : 0] - from[j]) / d : Infinity
    );
    return Math.min(...shares) * Math.hypot(...way);
  }

  /**
   * Report clicks or double-clicks that land on the plot but on no handle.
   * @param {"click" | "dblclick"} type
   * @param {(point: Point) => void} action
   */
  on(type, action) {
    this.element.addEventListener(type, (event) => {
      const point = this.toData(this.pointer(event));
      if (event.target === this.element && this.shows(point)) action(point);
    });
  }

  /**
   * About how many pixels some words take; Hangul is twice as wide.
   * @param {string} words
   */
  widthOf(words) {
    return words.replace(/[가-힣]/g, "..").length * 0.55 * this.em;
  }

  /**
   * Words beside a point, moved if need be to stay on the plot.
   * @param {Point} pixels
   * @param {string} words
   * @param {string} kind
   * @param {number} side 1 starts at the point, -1 ends there, 0 centres.
   */
  label([x, y], words, kind, side = 0) {
    const { left, top, em } = this, half = this.widthOf(words) / 2;
    const middle = clamp(x + side * half, [
      left + half + 2,
      left + this.width - half,
    ]);
    return text(
      [middle - side * half, clamp(y, [top + em, top + this.height - em])],
      words,
      `halo ${kind} ${["end", "", "start"][side + 1]}`,
    );
  }

  /**
   * Draw the axes of the current window, over a backdrop or else a grid.
   * @param {string[]} titles
   * @param {{backdrop?: string, xTicks?: Ticks, yTicks?: Ticks}} options
   */
  axes([xTitle, yTitle], { backdrop = "", xTicks, yTicks } = {}) {
    const { left, top, em, window: [xs, ys] } = this;
    const right = left + this.width, bottom = top + this.height;
    let svg = `<g ${this.clipped}>${backdrop}</g>`;
    xTicks ??= roundTicks(
      xs,
      Math.min(this.width / em / (this.widthOf(number(xs[1])) / em + 0.9), 7),
    );
    yTicks ??= roundTicks(ys, Math.min(this.height / em / 1.8, 6));
    for (const [value, words] of xTicks) {
      const [x] = this.toPixels([value, ys[0]]);
      svg += path([[x, bottom], [x, bottom + 4]], "axis") +
        text([x, bottom + 1.1 * em], words, "tick");
    }
    for (const [value, words] of yTicks) {
      const [, y] = this.toPixels([xs[0], value]);
      svg += backdrop
        ? path([[left - 4, y], [left, y]], "axis")
        : path([[left, y], [right, y]], "rule");
      svg += text([left - em, y], words, "tick end");
    }
    svg += path([[left, bottom], [right, bottom]], "axis") +
      text([right, bottom + 2.4 * em], xTitle, "title end") +
      text([0, 0.7 * em], yTitle, "title start");
    this.#fill(0, svg);
  }

  /**
   * @param {string} marks Cut off at the window's edge.
   * @param {string} labels Drawn on top, and not cut off.
   */
  draw(marks, labels = "") {
    this.#fill(1, marks);
    this.#fill(2, labels);
  }

  /** @type {(layer: number, svg: string) => void} */
  #fill(layer, svg) {
    if (svg !== this.#drawn[layer]) this.#layers[layer].innerHTML = svg;
    this.#drawn[layer] = svg;
  }
}
