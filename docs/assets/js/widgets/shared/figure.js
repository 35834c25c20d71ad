// What every live figure has: the common layout, a state that the address and
// the controls follow, and a redraw whenever that state or the size changes.

import { linkedState } from "./address.js";
import { build, button, choiceField, slider, sliderField } from "./controls.js";
import { Plot } from "./plot.js";
import { Glider } from "./timing.js";

/** @typedef {import("./controls.js").Settings} Settings */
/**
 * The rows of widgets.css, as HTML. The settings' sliders join the controls.
 * @typedef {object} Layout
 * @property {string} [controls]
 * @property {string} pictures
 * @property {string} readouts
 * @property {string[]} [buttons] The names of their labels.
 * @property {string} [primary] The button that stands out, if not the first.
 */

/** @type {(layout: Layout, settings: Settings) => string} */
function markup(layout, { sliders, labels }) {
  const tracks = Object.entries(sliders).map((entry) => slider(...entry));
  const { buttons: names = [], primary = names[0] } = layout;
  const buttons = names.map((name) =>
    button(name, labels[name], name === primary ? "primary" : "")
  );
  return `<div class="inputs">${tracks.join("")}${layout.controls ?? ""}</div>
    <div class="pictures">${layout.pictures}</div>
    <div class="readouts">${layout.readouts}</div>
    <div class="buttons">${buttons.join("")}</div>`;
}

/**
 * Fill the stage, and connect its sliders, choices and button `reset` to the
 * state. `render` first runs just after `mount` has returned.
 * @template {Record<string, unknown>} State
 * @param {HTMLElement} stage
 * @param {Settings} settings
 * @param {Layout} layout
 * @param {{[Name in keyof State]: import("./address.js").Key<State[Name]>}} keys
 * @param {() => void} render
 */
export function createFigure(stage, settings, layout, keys, render) {
  const { parts, announce } = build(stage, markup(layout, settings));
  const element = /** @type {HTMLElement} */ (stage.closest("figure"));
  const { state, defaults, saveSoon } = linkedState(element, keys);
  const glider = new Glider();
  const showControls = Object.keys(keys).map((name) => {
    /** @param {unknown} value */
    const accept = (value) => set(/** @type {State} */ ({ [name]: value }));
    if (name in settings.sliders) {
      const show = sliderField(parts, name, settings, accept);
      return () => show(Number(state[name]));
    }
    if (!parts[name]?.matches(".choice")) return () => {};
    const show = choiceField(parts[name], accept);
    return () => show(`${state[name]}`);
  });
  if (parts.reset) parts.reset.onclick = () => set(defaults);
  // Fill it before the browser lays it out, so that no text is seen to move.
  queueMicrotask(() => stage.clientWidth && redraw());

  function redraw() {
    for (const show of showControls) show();
    render();
    const lines = stage.querySelectorAll(".results > div, .note, .working");
    announce([...lines].map((line) => line.textContent).join(". "));
  }
  /** Change the state, as a frame of an animation does. */
  function update(/** @type {Partial<State>} */ changes) {
    Object.assign(state, changes);
    redraw();
    saveSoon();
  }
  /** Change the state, and end any animation. */
  function set(/** @type {Partial<State>} */ changes) {
    glider.stop();
    update(changes);
  }
  /** @type {(part: string, gutter?: number) => Plot} */
  const addPlot = (part, gutter) => new Plot(parts[part], redraw, gutter);
  /** @param {Record<string, string>} texts By the names of their parts. */
  function write(texts) {
    for (const name in texts) parts[name].textContent = texts[name];
  }
  return { parts, state, set, update, glider, addPlot, write };
}
