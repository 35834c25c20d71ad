// A figure's controls: buttons, typed numbers, sliders and rows of choices.

import { readNumber } from "./address.js";
import { fill, number } from "./format.js";

/**
 * What sitegen/pages/widgets/ gives to every widget.
 * @typedef {object} Settings
 * @property {string} language
 * @property {import("../../model.js").Data} data
 * @property {number[]} theta
 * @property {Record<string, string>} labels
 * @property {Record<string, Slider>} sliders By their keys in the address.
 */
/**
 * @typedef {object} Slider
 * @property {string} label
 * @property {number} initial
 * @property {number[]} stops The values that it slides through, rising.
 * @property {number[]} range The first and the last of those.
 * @property {number} digits How many decimals can be typed.
 */

/**
 * Add one element, given as HTML, and return it.
 * @type {(parent: Element, html: string) => HTMLElement}
 */
export function append(parent, html) {
  parent.insertAdjacentHTML("beforeend", html);
  return /** @type {HTMLElement} */ (parent.lastElementChild);
}

/** @type {(colour: string, text: string) => string} */
export const tint = (colour, text) => `<span class="${colour}">${text}</span>`;

/** @type {(name: string, text: string, kind?: string) => string} */
export const button = (name, text, kind = "") =>
  `<button type="button" class="${kind}" data-part="${name}">${text}</button>`;

/** @type {(name: string, label: string) => string} */
export const input = (name, label) =>
  `<input data-part="${name}" aria-label="${label}" autocomplete="off"
    spellcheck="false" enterkeyhint="done">`;

/**
 * Not `disabled`, which would take the focus from a keyboard user.
 * @type {(element: HTMLElement, able: boolean) => void}
 */
export const enable = (element, able) =>
  element.setAttribute("aria-disabled", `${!able}`);

/**
 * Fill the stage. `parts` holds its elements by their data-part.
 * @param {HTMLElement} stage
 * @param {string} html
 */
export function build(stage, html) {
  stage.innerHTML = html;
  /** @type {Record<string, HTMLElement>} */
  const parts = {};
  for (const part of stage.querySelectorAll("[data-part]")) {
    if (part instanceof HTMLElement) parts[`${part.dataset.part}`] = part;
  }
  return { parts };
}

/**
 * Make an input take a number in a range, and return the function that shows
 * one. Anything else is refused with a message, and changes nothing.
 * @param {HTMLInputElement} field
 * @param {number[]} range
 * @param {number} digits
 * @param {string} refusal
 * @param {(value: number) => void} accept
 */
export function numberField(field, range, digits, refusal, accept) {
  const [low, high] = range.map((end) => number(end, digits));
  let shown = "";
  function restore() {
    field.value = shown;
    field.setCustomValidity("");
  }
  field.oninput = () => field.setCustomValidity("");
  field.onblur = restore;
  field.onchange = () => {
    // A comma counts only between thousands: "1,5" is refused, not read as 15.
    const text = field.value.trim().replace("−", "-")
      .replace(/^-?[1-9]\d{0,2}(,\d{3})+/, (n) => n.replaceAll(",", ""));
    const value = readNumber(text, range);
    if (value === undefined) {
      field.setCustomValidity(fill(refusal, { low, high }));
      field.reportValidity();
    } else {
      accept(+value.toFixed(digits));
      restore();
    }
  };
  return (/** @type {number} */ value) => {
    // A redraw for another reason must not wipe what is being typed.
    if (shown === number(value, digits)) return;
    shown = number(value, digits);
    restore();
  };
}

/**
 * Add a slider with a box to type in, and return the function that shows a value.
 * @param {HTMLElement} row
 * @param {string} name
 * @param {Settings} settings
 * @param {(value: number) => void} accept
 */
export function slider(row, name, { sliders, labels }, accept) {
  const { label, stops, range, digits } = sliders[name];
  const html = `<div class="slider" style="--digits: ${digits}">
    <span>${label}</span>${input(`${name}Field`, label)}
    <input type="range" max="${stops.length - 1}" aria-label="${label}"
      data-part="${name}Slider"></div>`;
  const [box, track] = append(row, html).querySelectorAll("input");
  const showInBox = numberField(box, range, digits, labels.range, accept);
  track.oninput = () => accept(stops[track.valueAsNumber]);
  return (/** @type {number} */ value) => {
    const gaps = stops.map((stop) => Math.abs(stop - value));
    track.value = `${gaps.indexOf(Math.min(...gaps))}`;
    track.setAttribute("aria-valuetext", number(value, digits));
    showInBox(value);
  };
}

let groups = 0; // radio buttons of one name are one group, across the page

/**
 * Add radio buttons that look like tabs, and return the function that picks one.
 * @param {HTMLElement} row
 * @param {string} name
 * @param {string[]} options These and `name` are keys of the labels.
 * @param {Record<string, string>} labels
 * @param {(value: string) => void} accept
 */
export function choice(row, name, options, labels, accept) {
  const group = `choice-${groups++}`;
  const tabs = options.map((value) =>
    `<label><input type="radio" name="${group}">${labels[value]}</label>`
  );
  const html = `<div class="choice" role="radiogroup" data-part="${name}"
    aria-label="${labels[name]}">${tabs.join("")}</div>`;
  const radios = append(row, html).querySelectorAll("input");
  radios.forEach((radio, i) => radio.onchange = () => accept(options[i]));
  return (/** @type {string} */ value) =>
    radios[options.indexOf(value)].checked = true;
}
