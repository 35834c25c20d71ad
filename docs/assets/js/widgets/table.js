// Paste a table or open a CSV, pick two columns, and see their line.

import { part } from "../dom.js";
import { changeQuery } from "../live/query.js";
import { bestFit, cost, variance } from "../model.js";
import { build, button } from "./shared/controls.js";
import { fill, fixed, significant } from "./shared/format.js";
import { tally } from "./shared/panel.js";
import { Plot } from "./shared/plot.js";
import { debounce } from "./shared/timing.js";
import { drawCharts, shortened } from "./table/charts.js";
import { linkParameters, linkTo, pythonFor } from "./table/exports.js";
import { preview, status } from "./table/report.js";

/** @typedef {import("./table/reader.js").Reading} Reading */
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

/** @type {(stage: HTMLElement, settings: Settings) => void} */
export function mount(stage, settings) {
  const { labels, limits, language } = settings;
  const figure = /** @type {HTMLElement} */ (stage.closest("figure"));
  const { parts } = build(stage, markup(labels));
  const box = /** @type {HTMLTextAreaElement} */ (parts.text);
  const picker = /** @type {HTMLInputElement} */ (parts.file);
  const menus = [...stage.querySelectorAll("select")];
  const plots = [parts.points, parts.residuals].map((e) =>
    new Plot(e, draw, 5)
  );
  const houses = { ...settings.data, names: [labels.area, labels.price] };
  /** @type {import("./table/reader.js").Choices} */
  let choices = { answers: {} };
  /** @type {string | Blob} */
  let source = "";
  /** @type {Reading["data"]} */
  let data;

  function draw() {
    parts.fitted.hidden = !data;
    parts.taken.textContent = "";
    delete figure.dataset.theta;
    if (!data) return;
    const theta = bestFit(data), varies = new Set(data.ys).size > 1;
    const r2 = 1 - 2 * cost(theta, data) / variance(data.ys);
    figure.dataset.theta = `${theta}`;
    drawCharts(plots, data, theta, labels.residual, language);
    parts.theta0.textContent = significant(theta[0], 6);
    parts.theta1.textContent = significant(theta[1], 6);
    parts.r2.textContent = varies && isFinite(r2) ? fixed(r2, 4) : "—";
  }

  /** Show a message, or else a reading. @type {(message: string, reading?: Reading) => void} */
  function show(message, reading) {
    data = message === labels.sample ? houses : reading?.data;
    const { columns = [], names = data?.names ?? [] } = reading ?? {};
    menus.forEach((menu, k) => {
      menu.disabled = !columns.length;
      const offered = menu.disabled ? names.slice(k, k + 1) : columns;
      menu.replaceChildren(
        ...offered.map((c) => new Option(shortened(c, 60), c)),
      );
      menu.value = names[k];
    });
    const nodes = reading ? status(reading, labels, answer) : [];
    parts.status.replaceChildren(fill(message, limits), ...nodes);
    const rows = reading?.data ? preview(reading, labels) : [];
    parts.preview.replaceChildren(...rows);
    draw();
  }

  /** Parse the source and fit it. The parser is downloaded on first use. */
  async function update() {
    const current = source, isText = typeof current === "string";
    if (isText && !current.trim()) return show(labels.sample);
    const size = isText ? current.length : current.size;
    if (size > limits.megabytes * 1e6) return show(labels.tooLarge);
    delete figure.dataset.theta;
    try {
      const { decode, Reading } = await import("./table/reader.js");
      const text = isText
        ? current
        : decode(new Uint8Array(await current.arrayBuffer()));
      if (current !== source) return; // a later table has overtaken this one
      show("", new Reading(text, choices, settings));
    } catch {
      show(labels.failed);
    }
  }

  /** Update after the user's change, which a link in the address lacks. */
  function changed() {
    if (linkParameters(figure).has("table")) changeQuery(figure, {});
    return update();
  }

  /** @type {(key: string, choice: string) => Promise<void>} */
  async function answer(key, choice) {
    choices.answers[key] = choice;
    await changed();
    const pressed = "[aria-pressed=true]";
    (part(parts.status, pressed) ?? part(parts.status, "button"))?.focus();
  }

  /** Start on a new table. @param {string | Blob} table */
  function load(table) {
    const editable = typeof table === "string" && table.length < MAX_EDITABLE;
    const name = table instanceof File ? table.name : labels.loaded;
    box.value = editable ? table : "";
    box.placeholder = editable ? labels.paste : name;
    choices = { names: table ? choices.names : undefined, answers: {} };
    source = table;
  }

  /** @type {(table: string | Blob | undefined, event: Event) => void} */
  function take(table, event) {
    if (table === undefined) return;
    event.preventDefault();
    load(table);
    changed();
  }

  box.oninput = debounce(() => {
    if (choices.isClean) choices = { names: data?.names, answers: {} };
    source = box.value;
    changed();
  }, TYPING_PAUSE_MS);
  box.onpaste = (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (text.trim().includes("\n")) take(text, event); // one line is an edit
  };
  box.ondrop = (event) => take(event.dataTransfer?.files[0], event);
  parts.reset.onclick = (event) => take("", event);
  parts.open.onclick = () => picker.click();
  picker.onchange = (event) => {
    take(picker.files?.[0], event);
    picker.value = ""; // so that the same file, corrected, can be opened again
  };
  for (const menu of menus) {
    menu.onchange = () => {
      choices.names = menus.map(({ value }) => value);
      changed();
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
  parts.copy.onclick = () => data && copy(pythonFor(program, data));
  parts.link.onclick = () => {
    const rows = limits.linkRows;
    if (data && data.xs.length <= rows) {
      history.replaceState(history.state, "", linkTo(data));
      copy(location.href);
    } else parts.taken.textContent = fill(labels.longLink, { rows });
  };

  /** Show the table in the address, or else the houses. */
  function openLink() {
    const link = linkParameters(figure);
    load(link.get("table") ?? "");
    choices = { answers: {}, isClean: link.has("clean") };
    update();
    if (location.hash.startsWith("#table=")) figure.scrollIntoView();
  }
  addEventListener("hashchange", () => {
    if (linkParameters(figure).has("table")) openLink();
  });
  openLink();
}
