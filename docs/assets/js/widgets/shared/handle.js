// A mark that follows the mouse, a finger or the arrow keys. It is HTML over
// the SVG: browsers differ on focus rings and touch-action inside SVG.

import { make } from "../../dom.js";

/** @typedef {import("./plot.js").Point} Point */

/** @type {Record<string, number[]>} */
const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowDown: [0, -1],
  ArrowUp: [0, 1],
};

/**
 * Add a handle, and return the function that places it. That function also
 * takes the value, its range and its wording, for a screen reader.
 * @param {import("./plot.js").Plot} plot
 * @param {string} kind
 * @param {string} label
 * @param {(point: Point) => void} move Gets a point inside the window.
 * @param {(right: number, up: number) => void} nudge Gets ±1, or ±10 with Shift.
 * @returns {(point: Point, value: number, range: number[], text: string) => void}
 */
export function handle(plot, kind, label, move, nudge) {
  const element = plot.element.appendChild(make("div", `handle ${kind}`));
  element.tabIndex = 0;
  element.setAttribute("role", "slider");
  element.setAttribute("aria-label", label);
  let pixels = [0, 0];
  element.onpointerdown = (down) => {
    if (down.button !== 0) return;
    // It keeps its offset from the pointer, so it does not jump when grabbed.
    const offset = plot.pointer(down).map((value, j) => pixels[j] - value);
    element.setPointerCapture(down.pointerId);
    element.onpointermove = (event) => {
      const to = plot.pointer(event).map((value, j) => value + offset[j]);
      move(plot.within(plot.toData(to)));
    };
  };
  element.onlostpointercapture = () => element.onpointermove = null;
  element.onkeydown = (event) => {
    const way = ARROWS[event.key], size = event.shiftKey ? 10 : 1;
    if (!way || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    nudge(way[0] * size, way[1] * size);
  };
  return (point, valuenow, [valuemin, valuemax], valuetext) => {
    pixels = plot.toPixels(plot.within(point));
    plot.labels.reserve(pixels, [10, 10]);
    element.style.translate = `${pixels[0]}px ${pixels[1]}px`;
    const aria = { valuenow, valuemin, valuemax, valuetext };
    for (const [name, text] of Object.entries(aria)) {
      element.setAttribute(`aria-${name}`, `${text}`);
    }
  };
}
