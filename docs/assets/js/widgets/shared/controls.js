// A figure's controls: buttons, typed numbers, sliders and rows of choices.

import { readNumber } from "./address.js";
import { fill, number } from "./format.js";
import { debounce } from "./timing.js";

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
 * @property {number} digits How many decimals can be typed.
 */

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
 * Fill the stage, and return its elements by their data-part. `announce`
 * tells a screen reader the state once it settles, and only after the reader
 * has touched the figure.
 * @param {HTMLElement} stage
 * @param {string} html
 */
export function build(stage, html) {
  stage.innerHTML =
    `${html}<div class="spoken" role="status" data-part="spoken"></div>`;
  /** @type {Record<string, HTMLElement>} */
  const parts = {};
  for (const part of stage.querySelectorAll("[data-part]")) {
    if (part instanceof HTMLElement) parts[`${part.dataset.part}`] = part;
  }
  for (const type of ["pointerdown", "keydown", "click", "input"]) {
    stage.addEventListener(type, () => stage.classList.add("used"), true);
  }
  let latest = "";
  const speak = debounce(() => parts.spoken.textContent = latest, 400);
  /** @param {string} text */
  function announce(text) {
    if (stage.classList.contains("used") && text !== latest) speak();
    latest = text;
  }
  return { parts, announce };
}

/**
 * Make an input take a number in a range, and return the function that shows
 * one. Anything else is refused with a message, and changes nothing.
 * @param {HTMLElement} element
 * @param {number[]} range
 * @param {number} digits
 * @param {string} refusal
 * @param {(value: number) => void} accept
 */
export function numberField(element, range, digits, refusal, accept) {
  const field = /** @type {HTMLInputElement} */ (element);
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

/** @type {(slider: Slider) => number[]} */
export const rangeOf = ({ stops }) => [stops[0], stops[stops.length - 1]];

/** @type {(slider: Slider) => import("./address.js").Key<number>} */
export const sliderKey = (slider) => ({
  initial: slider.initial,
  read(text) {
    const value = readNumber(text, rangeOf(slider));
    return value && +value.toFixed(slider.digits);
  },
});

/** @type {(name: string, slider: Slider) => string} */
export const slider = (name, { label, stops, digits }) =>
  `<div class="slider" style="--digits: ${digits}"><span>${label}</span>
    ${input(`${name}Field`, label)}
    <input type="range" max="${stops.length - 1}" aria-label="${label}"
      data-part="${name}Slider"></div>`;

/**
 * Listen to a slider and its box, and return the function that shows a value.
 * @param {Record<string, HTMLElement>} parts
 * @param {string} name
 * @param {Settings} settings
 * @param {(value: number) => void} accept
 */
export function sliderField(parts, name, { sliders, labels }, accept) {
  const { stops, digits } = sliders[name], range = rangeOf(sliders[name]);
  const track = /** @type {HTMLInputElement} */ (parts[`${name}Slider`]);
  const box = parts[`${name}Field`];
  const showInBox = numberField(box, range, digits, labels.range, accept);
  track.oninput = () => accept(stops[track.valueAsNumber]);
  return (/** @type {number} */ value) => {
    const gaps = stops.map((stop) => Math.abs(stop - value));
    track.value = `${gaps.indexOf(Math.min(...gaps))}`;
    track.setAttribute("aria-valuetext", number(value, digits));
    showInBox(value);
  };
}

let choices = 0; // radio buttons of one name are one group, across the page

/**
 * A row of radio buttons that looks like tabs.
 * @type {(name: string, label: string, options: string[][]) => string}
 */
export function choice(name, label, options) {
  const group = `choice-${choices++}`;
  const radios = options.map(([value, text]) =>
    `<label><input type="radio" name="${group}" value="${value}">
      <span>${text}</span></label>`
  );
  return `<div class="choice" role="radiogroup" aria-label="${label}"
    data-part="${name}">${radios.join("")}</div>`;
}

/**
 * Listen to a choice, and return the function that shows a value in it.
 * @param {HTMLElement} group
 * @param {(value: string) => void} accept
 */
export function choiceField(group, accept) {
  const radios = [...group.querySelectorAll("input")];
  for (const radio of radios) radio.onchange = () => accept(radio.value);
  return (/** @type {string} */ value) => {
    for (const radio of radios) radio.checked = radio.value === value;
  };
}
