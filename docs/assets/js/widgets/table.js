// Paste a table or open a CSV, pick two columns, and see their line.

import { part } from "../dom.js";
import { changeQuery } from "../live/query.js";
import { build, button } from "./shared/controls.js";
import { fill, fixed, significant } from "./shared/format.js";
import { tally } from "./shared/panel.js";
import { Plot } from "./shared/plot.js";
import { debounce } from "./shared/timing.js";
import { drawCharts, shortened } from "./table/charts.js";
import { linkParameters, linkTo, pythonFor } from "./table/exports.js";
import { fitOf } from "./table/fit.js";
import { preview, status } from "./table/report.js";

/** @typedef {Record<string, HTMLElement>} Parts */
/**
 * @typedef {import("./shared/controls.js").Settings &
 *   import("./table/structure.js").Rules} Settings
 */

const TYPING_PAUSE_MS = 300;
const MAX_EDITABLE = 10_000; // characters; a box that holds more is slow to type in

/** @param {Record<string, string>} labels */
function markup(labels) {
  const menus = ["x", "y"].map((name) =>
    `<label><span class="quiet">${labels[name]}</span>
      <select data-part="${name}"></select></label>`
  );
  const numbers = tally([
    ["theta0", labels.intercept, "prediction"],
    ["theta1", labels.slope, "prediction"],
    ["r2", "R²"],
  ]);
  return `<textarea data-part="text" aria-label="${labels.paste}" wrap="off"
      spellcheck="false" autocapitalize="off"></textarea>
    <div class="buttons">${button("open", labels.open, "primary")}
      ${button("reset", labels.reset)}
      <input type="file" data-part="file" hidden></div>
    <div class="menus">${menus.join("")}</div>
    <div class="status" role="status" data-part="status"></div>
    <div class="preview" data-part="preview"></div>
    <div class="fitted" data-part="fitted">
      <div class="chart" data-part="points"></div>
      <div class="chart" data-part="residuals"></div>${numbers}
      <div class="buttons take">${button("copy", labels.copy)}
        ${button("link", labels.link)}
        <span class="quiet" role="status" data-part="taken"></span></div></div>`;
}

/**
 * Take a table that is typed, pasted, opened or dropped. Returns the function
 * that takes one from elsewhere.
 * @type {(parts: Parts, labels: Record<string, string>,
 *   read: (source: string | Blob, isNew: boolean) => void) =>
 *   (source: string | Blob) => void}
 */
function connectSources(parts, labels, read) {
  const box = /** @type {HTMLTextAreaElement} */ (parts.text);
  const picker = /** @type {HTMLInputElement} */ (parts.file);
  /** @param {string | Blob} source */
  function take(source) {
    const editable = typeof source === "string" && source.length < MAX_EDITABLE;
    const name = source instanceof File ? source.name : labels.loaded;
    box.value = editable ? source : "";
    box.placeholder = editable ? labels.paste : name;
    read(source, true);
  }
  box.oninput = debounce(() => read(box.value, false), TYPING_PAUSE_MS);
  box.onpaste = (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (!text.trim().includes("\n")) return; // one line is an edit
    event.preventDefault();
    take(text);
  };
  box.ondrop = (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    take(file);
  };
  parts.open.onclick = () => picker.click();
  picker.onchange = () => {
    if (picker.files?.length) take(picker.files[0]);
    picker.value = ""; // so that the same file, corrected, can be opened again
  };
  parts.reset.onclick = () => take("");
  return take;
}

/** @type {(stage: HTMLElement, settings: Settings) => void} */
export function mount(stage, settings) {
  const { labels, limits, language } = settings;
  const figure = /** @type {HTMLElement} */ (stage.closest("figure"));
  const { parts } = build(stage, markup(labels));
  const menus = [...stage.querySelectorAll("select")];
  const plots = [parts.points, parts.residuals].map((e) =>
    new Plot(e, draw, 5)
  );
  const houses = fitOf(settings.data, [labels.area, labels.price]);
  /** @type {import("./table/reader.js").Choices} */
  let choices = { answers: {} };
  /** @type {string | Blob} */
  let source = "";
  /** @type {import("./table/fit.js").Fit | undefined} */
  let fit;

  function draw() {
    parts.fitted.hidden = !fit;
    parts.taken.textContent = "";
    delete figure.dataset.theta;
    if (!fit) return;
    figure.dataset.theta = `${fit.theta}`;
    drawCharts(plots, fit, labels.residual, language);
    parts.theta0.textContent = significant(fit.theta[0], 6);
    parts.theta1.textContent = significant(fit.theta[1], 6);
    parts.r2.textContent = Number.isNaN(fit.r2) ? "—" : fixed(fit.r2, 4);
  }

  /** @type {(message: string, reading?: import("./table/reader.js").Reading) => void} */
  function show(message, reading) {
    const { columns = [], names = fit?.names ?? [] } = reading ?? {};
    menus.forEach((menu, k) => {
      menu.disabled = !columns.length;
      const offered = menu.disabled ? names.slice(k, k + 1) : columns;
      menu.replaceChildren(
        ...offered.map((c) => new Option(shortened(c, 60), c)),
      );
      menu.value = names[k];
    });
    const statusNodes = reading && !message
      ? status(reading, labels, answer)
      : [fill(message, limits)];
    parts.status.replaceChildren(...statusNodes);
    const previewNodes = fit && reading ? preview(reading, labels) : [];
    parts.preview.replaceChildren(...previewNodes);
    draw();
  }

  /** Parse the source and fit it. The parser is downloaded on first use. */
  async function update() {
    const current = source;
    const size = current instanceof Blob ? current.size : current.length;
    if (linkParameters(figure).get("table") !== current) dropLink();
    const isEmpty = typeof current === "string" && !current.trim();
    fit = isEmpty ? houses : undefined;
    if (isEmpty) return show(labels.sample);
    if (size > limits.megabytes * 1e6) return show(labels.tooLarge);
    delete figure.dataset.theta;
    try {
      const { decode, Reading } = await import("./table/reader.js");
      const text = current instanceof Blob
        ? decode(new Uint8Array(await current.arrayBuffer()))
        : current;
      if (current !== source) return; // a later table has overtaken this one
      const reading = new Reading(text, choices, settings);
      const xs = reading.rows.map((row) => row.values[0]);
      const ys = reading.rows.map((row) => row.values[1]);
      const line = reading.stop ? undefined : fitOf({ xs, ys }, reading.names);
      fit = line?.isFinite ? line : undefined;
      show(line && !fit ? labels.magnitude : "", reading);
    } catch {
      show(labels.failed);
    }
  }

  const dropLink = () =>
    linkParameters(figure).has("table") && changeQuery(figure, {});

  /** @type {(key: string, choice: string) => Promise<void>} */
  async function answer(key, choice) {
    choices.answers[key] = choice;
    dropLink();
    await update();
    const pressed = "[aria-pressed=true]";
    (part(parts.status, pressed) ?? part(parts.status, "button"))?.focus();
  }

  const take = connectSources(parts, labels, (given, isNew) => {
    const link = linkParameters(figure);
    const isClean = link.get("table") === given && link.has("clean");
    const names = choices.isClean ? fit?.names : choices.names;
    choices = { names, answers: isNew ? {} : choices.answers, isClean };
    if (isClean || given === "") choices.names = undefined;
    source = given;
    update();
  });
  for (const menu of menus) {
    menu.onchange = () => {
      choices.names = menus.map(({ value }) => value);
      dropLink();
      update();
    };
  }

  /** @param {string} text */
  async function copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      parts.taken.textContent = labels.copied;
    } catch {
      parts.taken.textContent = labels.notCopied;
    }
  }
  const program = `${part(figure, ".example").dataset.copy}`;
  parts.copy.onclick = () => fit && copy(pythonFor(program, fit));
  parts.link.onclick = () => {
    const rows = limits.linkRows;
    if (fit && fit.points.length <= rows) {
      history.replaceState(history.state, "", linkTo(fit));
      copy(location.href);
    } else parts.taken.textContent = fill(labels.longLink, { rows });
  };

  function openLink() {
    if (!linkParameters(figure).has("table")) return;
    take(`${linkParameters(figure).get("table")}`);
    if (location.hash.startsWith("#table=")) figure.scrollIntoView();
  }
  addEventListener("hashchange", openLink);
  if (linkParameters(figure).has("table")) openLink();
  else take("");
}
