// Paste a table or open a CSV, pick two columns, and see their line.

import { make, part } from "../dom.js";
import { changeQuery } from "../live/query.js";
import { build, button, choice } from "./shared/controls.js";
import { fill, number } from "./shared/format.js";
import { tally } from "./shared/panel.js";
import { debounce } from "./shared/timing.js";
import { shortened } from "./table/charts.js";
import { linkedTable, linkTo } from "./table/exports.js";
import { fitOf } from "./table/fit.js";
import { prepared } from "./table/prepared.js";
import { FitView } from "./table/view.js";

/** @typedef {import("./table/reader.js").Answer} Answer */
/** @typedef {Record<string, HTMLElement>} Parts */
/**
 * @typedef {import("./table/view.js").Settings & {linkRows: number,
 *   limits: import("./table/parse.js").Limits,
 *   refusals: Record<string, string>}} Settings
 */

const EDITABLE = 10_000; // characters; a box that holds more is slow to type in

/** @param {Record<string, string>} labels */
function markup(labels) {
  const menus = ["x", "y"].map((name) =>
    `<label><span class="quiet">${labels[name]}</span>
      <select data-part="${name}"></select></label>`
  );
  const scales = ["raw", "standard"].map((key) => [key, labels[key]]);
  const numbers = [
    ["theta0", labels.intercept, "prediction"],
    ["theta1", labels.slope, "prediction"],
    ["r2", "R²"],
    ["limit", labels.limit, "step"],
  ];
  return `<textarea data-part="text" aria-label="${labels.paste}" wrap="off"
      spellcheck="false" autocapitalize="off"></textarea>
    <div class="buttons source">${button("open", labels.open, "primary")}
      ${
    button("reset", labels.reset)
  }<input type="file" data-part="file" hidden></div>
    <div class="menus">${menus.join("")}</div>
    <div class="status" role="status" data-part="status"></div>
    <div class="fitted" data-part="fitted">
      <div class="chart" data-part="points"></div>
      <div class="chart" data-part="residuals"></div>${tally(numbers)}
      <div class="buttons">${choice("scale", labels.scale, scales)}
        ${button("run", labels.run)}</div>
      <div class="note" data-part="verdict"></div>
      <div class="buttons take">${button("copy", labels.copy)}
        ${button("save", labels.save)}${button("link", labels.link)}
        <span class="quiet" role="status" data-part="taken"></span></div></div>`;
}

/**
 * Returns the function that asks the reader of tables, which is downloaded
 * on first use. Only the answer to the latest question is shown.
 * @type {(settings: Settings, program: string, show: (answer: Answer) => void) =>
 *   (question?: {source?: string | Blob, chosen?: number[]}) => void}
 */
function connectReader({ limits, labels, data, maxSteps }, program, show) {
  const recipe = { program, maxSteps };
  /** @type {Worker | undefined} */
  let worker;
  let waiting = 0;
  function start() {
    const script = new URL("../table-worker.js", import.meta.url);
    const started = new Worker(script, { type: "module" });
    started.onmessage = (event) => --waiting === 0 && show(event.data);
    started.onerror = () => {
      stop();
      show({
        columns: [],
        chosen: [],
        refusal: { message: "failed", fields: {} },
      });
    };
    return started;
  }
  function stop() {
    worker?.terminate();
    [worker, waiting] = [undefined, 0];
  }
  return (question) => {
    if (question) {
      waiting++;
      (worker ??= start()).postMessage({
        ...question,
        limits,
        recipe,
        unnamed: labels.unnamed,
      });
    } else { // no table, so the three houses stand in
      stop();
      show({
        columns: [],
        chosen: [],
        fit: prepared(fitOf(data, [labels.area, labels.price]), recipe),
      });
    }
  };
}

/** @type {(answer: Answer, settings: Settings) => (string | Node)[]} */
function statusOf({ fit, dropped, refusal }, { labels, refusals }) {
  if (refusal) {
    const fields = Object.entries(refusal.fields).map(([name, value]) => [
      name,
      typeof value === "number" ? number(value) : shortened(value, 24),
    ]);
    const link = make("a", "", labels.command);
    link.setAttribute("href", "../command/");
    return [fill(refusals[refusal.message], Object.fromEntries(fields)), link];
  }
  if (!fit || dropped === undefined) return [labels.sample];
  const rows = fit.data.xs.length, drawn = fit.points.length;
  const sentences = [labels.fitted];
  if (drawn < rows) sentences.push(labels.thinned);
  if (dropped) sentences.push(labels.dropped);
  const counts = {
    rows: number(rows),
    drawn: number(drawn),
    dropped: number(dropped),
  };
  return [fill(sentences.join(" "), counts)];
}

/** @type {(menus: HTMLSelectElement[], answer: Answer) => void} */
function fillMenus(menus, { columns, chosen, fit }) {
  menus.forEach((menu, k) => {
    const options = columns.map(([j, name]) =>
      new Option(shortened(name, 60), `${j}`, false, j === chosen[k])
    );
    menu.disabled = !options.length;
    menu.replaceChildren(
      ...menu.disabled ? [new Option(fit?.names[k])] : options,
    );
  });
}

/**
 * Take a table that is typed, pasted, opened or dropped. Returns the function
 * that takes one from elsewhere.
 * @type {(parts: Parts, labels: Record<string, string>,
 *   read: (source: string | Blob) => void) => (source: string | Blob) => void}
 */
function connectSources(parts, labels, read) {
  const box = /** @type {HTMLTextAreaElement} */ (parts.text);
  const picker = /** @type {HTMLInputElement} */ (parts.file);
  /** @param {string | Blob} source */
  function take(source) {
    const editable = typeof source === "string" && source.length < EDITABLE;
    const name = source instanceof File ? source.name : labels.loaded;
    box.value = editable ? source : "";
    box.placeholder = editable ? labels.paste : name;
    read(source);
  }
  box.oninput = debounce(() => read(box.value), 300);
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

/** @type {(parts: Parts, view: FitView, settings: Settings) => void} */
function connectExports(parts, view, { labels, linkRows }) {
  /** @param {string} text */
  async function copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      parts.taken.textContent = labels.copied;
    } catch {
      parts.taken.textContent = labels.notCopied;
    }
  }
  const python = () => view.fit?.python ?? "";
  parts.copy.onclick = () => copy(python());
  parts.save.onclick = () => {
    const href = URL.createObjectURL(new Blob([python()]));
    Object.assign(make("a", ""), { href, download: "fit_table.py" }).click();
  };
  parts.link.onclick = () => {
    if (view.fit && view.fit.data.xs.length <= linkRows) {
      history.replaceState(history.state, "", linkTo(view.fit));
      copy(location.href);
    } else parts.taken.textContent = fill(labels.longLink, { rows: linkRows });
  };
}

/** @type {(stage: HTMLElement, settings: Settings) => void} */
export function mount(stage, settings) {
  const { labels } = settings;
  const figure = /** @type {HTMLElement} */ (stage.closest("figure"));
  const { parts, announce } = build(stage, markup(labels));
  const menus = [...stage.querySelectorAll("select")];
  const view = new FitView(parts, settings, announce);
  const program = `${part(figure, ".example").dataset.copy}`;
  const ask = connectReader(settings, program, (answer) => {
    fillMenus(menus, answer);
    parts.status.replaceChildren(...statusOf(answer, settings));
    parts.status.classList.toggle("residual", !answer.fit);
    parts.taken.textContent = "";
    view.show(answer.fit);
  });
  const take = connectSources(parts, labels, (source) => {
    const linked = linkedTable(figure);
    if (linked && linked !== source) changeQuery(figure, {}); // drops the old table
    parts.status.textContent = labels.reading;
    ask(typeof source === "string" && !source.trim() ? undefined : { source });
  });
  for (const menu of menus) {
    menu.onchange = () => ask({ chosen: menus.map(({ value }) => +value) });
  }
  connectExports(parts, view, settings);

  function openLink() {
    const table = linkedTable(figure);
    if (table === null) return;
    take(table);
    if (location.hash.startsWith("#table=")) figure.scrollIntoView();
  }
  addEventListener("hashchange", openLink);
  if (linkedTable(figure) === null) take("");
  else openLink();
}
