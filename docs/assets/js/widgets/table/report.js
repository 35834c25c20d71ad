// Builds the text under the table's box: a question or an error, and a preview.

import { make } from "../../dom.js";
import { fill, number, significant } from "../shared/format.js";
import { shortened } from "./charts.js";

/** @typedef {import("./reader.js").Reading} Reading */
/** @typedef {Record<string, string>} Labels */

/** @type {(label: string, fields: object) => HTMLElement} */
function sentence(label, fields) {
  const entries = Object.entries(fields);
  const short = entries.map(([name, v]) => [name, shortened(`${v}`, 60)]);
  return make("p", "", fill(label, Object.fromEntries(short)));
}

/**
 * Return the latest question with its buttons, then the row count or an error.
 * @type {(reading: Reading, labels: Labels,
 *   answer: (key: string, choice: string) => void) => HTMLElement[]}
 */
export function status(reading, labels, answer) {
  const { question, stop, rows, gaps, origins, choices } = reading;
  const nodes = [];
  if (question) {
    const { kind, key, fields } = question;
    // The label of the answer "drop" to the question "total" is "total drop".
    const names = Object.keys(labels).filter((n) => n.startsWith(`${kind} `));
    const buttons = names.map((name) => {
      const button = make("button", "", labels[name]);
      const choice = name.split(" ")[1];
      button.setAttribute("aria-pressed", `${choices.answers[key] === choice}`);
      button.onclick = () => answer(key, choice);
      return button;
    });
    nodes.push(sentence(labels[kind], fields));
    nodes.push(make("div", "buttons", ...buttons));
  }
  if (!stop) {
    nodes.push(sentence(labels.fitted, { rows: number(rows.length) }));
    if (gaps) nodes.push(sentence(labels.dropped, { gaps }));
    for (const origin of origins) nodes.push(sentence(labels.days, origin));
  } else if (stop.message !== question?.kind) {
    const error = sentence(labels[stop.message], stop.fields);
    const link = make("a", "", labels.command);
    link.setAttribute("href", "../command/");
    nodes.push(make("div", "residual", error), link);
  }
  return nodes;
}

/**
 * Return a table of the first and last rows, and a list of those set aside.
 * @type {(reading: Reading, labels: Labels) => HTMLElement[]}
 */
export function preview({ names, rows, aside }, labels) {
  /** @type {(tag: string, cells: string[]) => HTMLElement} */
  const row = (tag, cells) =>
    make("tr", "", ...cells.map((c) => make(tag, "", c)));
  const ends = rows.length > 6
    ? [...rows.slice(0, 3), null, ...rows.slice(-2)]
    : rows;
  const body = ends.map((shown) => {
    if (!shown) return row("td", ["⋮", "", ""]);
    const values = shown.values.map((value) => significant(value, 12));
    return row("td", [`${shown.line}`, ...values]);
  });
  const items = aside.slice(0, 5).map(({ line, cells }) =>
    sentence(labels.aside, { line, cells: cells.filter(Boolean).join(" · ") })
  );
  const lines = shortened(aside.slice(5).map((r) => r.line).join(", "), 200);
  if (lines) items.push(make("p", "", fill(labels.moreAside, { lines })));
  const head = row("th", [labels.line, ...names]);
  const table = make("table", "read", head, ...body);
  return [table, make("div", "quiet", ...items)];
}
