// What every live figure has: a layout (ROWS), a state that the address and the
// controls follow, and a redraw whenever that state or the size changes.

import { plus } from "../../model.js";
import { linkedState, numeric } from "./address.js";
import { append, build, button, choice, slider } from "./controls.js";
import { tally } from "./panel.js";
import { Plot } from "./plot.js";
import { debounce } from "./timing.js";

const ROWS = `<div class="inputs" data-part="inputs"></div>
  <div class="pictures" data-part="pictures"></div>
  <div class="readouts" data-part="readouts"></div>
  <div class="buttons" data-part="buttons"></div>
  <div class="spoken" role="status" data-part="spoken"></div>`;

/**
 * Lay out the stage, with the settings' sliders, whose values join the state.
 * Just after `mount` has returned, Start over joins any other buttons, and
 * `render` first runs.
 * @template {Record<string, unknown>} State
 * @param {HTMLElement} stage
 * @param {import("./controls.js").Settings} settings
 * @param {{[Name in keyof State]: import("./address.js").Key<State[Name]>}} keys
 * @param {() => void} render
 */
export function createFigure(stage, settings, keys, render) {
  /** @typedef {Partial<State> | Record<string, unknown>} Changes */
  const { labels, sliders } = settings;
  const rows = build(stage, ROWS).parts;
  let nextFrame = 0; // the request for it, while an animation runs
  /** @type {Plot[]} */
  const plots = [];
  /** @type {(() => void)[]} Each makes one control show the state. */
  const controls = [];
  for (const [name, { initial, range, digits }] of Object.entries(sliders)) {
    keys = { ...keys, [name]: numeric(initial, range, digits) };
    const show = slider(rows.inputs, name, settings, (v) => set({ [name]: v }));
    controls.push(() => show(state[name]));
  }
  const element = /** @type {HTMLElement} */ (stage.closest("figure"));
  const { state, defaults, saveSoon } = linkedState(element, keys);
  queueMicrotask(() => {
    if (rows.buttons.firstChild) figure.addButton("reset", () => set(defaults));
    // This fills the read-outs, and so settles the room left for the plots.
    // Each plot asks for a redraw as soon as it has been laid out.
    render();
  });

  function redraw() {
    for (const show of controls) show();
    render();
    for (const plot of plots) plot.draw();
  }
  /** Tell a screen reader the read-outs, once the reader's changes pause. */
  const announceSoon = debounce(() => {
    const lines = stage.querySelectorAll(".results > div, .note, .working");
    const text = [...lines].map((line) => line.textContent).join(". ");
    if (rows.spoken.textContent !== text) rows.spoken.textContent = text;
  }, 400);
  /**
   * Change the state. This ends any animation, unless given its next frame.
   * @type {(changes: Changes, frame?: () => void) => void}
   */
  function set(changes, frame) {
    cancelAnimationFrame(nextFrame);
    nextFrame = frame ? requestAnimationFrame(frame) : 0;
    Object.assign(state, changes);
    stage.classList.add("used");
    redraw();
    saveSoon();
    announceSoon();
  }

  const figure = {
    rows,
    state,
    set,
    isGliding: () => nextFrame > 0,
    /**
     * Ease some numbers to new values. Under reduced motion, they jump there.
     * @type {(from: number[], to: number[],
     *   changesAt: (now: number[]) => Changes, seconds?: number) => void}
     */
    glide(from, to, changesAt, seconds = 0.7) {
      const began = performance.now();
      const jump = matchMedia("(prefers-reduced-motion: reduce)").matches;
      function frame() {
        const t = (performance.now() - began) / 1000 / seconds;
        if (jump || !(t < 1)) return set(changesAt(to));
        const share = t * t * (3 - 2 * t);
        set(changesAt(plus(from, plus(to, from, -1), share)), frame);
      }
      frame();
    },
    /** @type {(name: string, options: string[]) => void} */
    addChoice(name, options) {
      const accept = (/** @type {string} */ value) => set({ [name]: value });
      const show = choice(rows.inputs, name, options, labels, accept);
      controls.push(() => show(`${state[name]}`));
    },
    /**
     * A screen reader says the label `NAMEPicture`, if any, in its place.
     * @type {(name: string, gutter?: number) => Plot}
     */
    addPlot(name, gutter) {
      const html = `<div class="chart" data-part="${name}">
        <span class="spoken">${labels[`${name}Picture`] ?? ""}</span></div>`;
      const plot = new Plot(append(rows.pictures, html), redraw, gutter);
      plots.push(plot);
      return plot;
    },
    /**
     * Unless told otherwise, the first button is the one that stands out.
     * @type {(name: string, action: () => void, primary?: boolean) => HTMLElement}
     */
    addButton(name, action, primary = !rows.buttons.firstChild) {
      const html = button(name, labels[name], primary ? "primary" : "");
      return Object.assign(append(rows.buttons, html), { onclick: action });
    },
    /**
     * Show a sentence on the present state, and the items of a `tally`.
     * @type {(note: string, items?: string[][]) => void}
     */
    report(note, items) {
      rows.readouts.innerHTML = (items ? tally(items) : "") +
        (note && `<div class="note spoiler" data-part="note">${note}</div>`);
    },
  };
  return figure;
}
