// What the page says of a table: the rows that it read, or its question.

import { make } from "../../dom.js";
import { fill, number, significant } from "../shared/format.js";
import { shortened } from "./charts.js";

/** @typedef {import("./reader.js").Reading} Reading */
/** @typedef {Record<string, string>} Labels */

/** @type {Record<string, string[]>} */
const ANSWERS = {
  total: ["drop", "keep"],
  decimal: ["point", "comma"],
  code: ["drop", "keep"],
  word: ["drop"],
  gaps: ["keep"],
};

/** @type {(label: string, fields: object) => HTMLElement} */
function sentence(label, fields) {
  const entries = Object.entries(fields);
  const short = entries.map(([name, v]) => [name, shortened(`${v}`, 60)]);
  return make("p", "", fill(label, Object.fromEntries(short)));
}

/**
 * The latest question with its buttons, and then the count of rows or a fault.
 * @type {(reading: Reading, labels: Labels,
 *   answer: (key: string, choice: string) => void) => HTMLElement[]}
 */
export function status(reading, labels, answer) {
  const { question, stop, rows, gaps, origins } = reading, said = [];
  if (question) {
    const buttons = ANSWERS[question.kind].map((choice) => {
      const button = make("button", "", labels[`${question.kind} ${choice}`]);
      const isChosen = reading.choices.answers[question.key] === choice;
      button.setAttribute("aria-pressed", `${isChosen}`);
      button.onclick = () => answer(question.key, choice);
      return button;
    });
    said.push(
      sentence(labels[question.kind], question.fields),
      make("div", "buttons", ...buttons),
    );
  }
  if (!stop) {
    said.push(sentence(labels.fitted, { rows: number(rows.length) }));
    if (gaps.length) {
      said.push(sentence(labels.dropped, { gaps: gaps.join(", ") }));
    }
    for (const { column, day } of origins) {
      const date = new Date(day * 86_400_000).toISOString().slice(0, 10);
      said.push(sentence(labels.days, { column, date }));
    }
  } else if (!(stop.message in ANSWERS)) {
    const link = Object.assign(make("a", "", labels.command), {
      href: "../command/",
    });
    said.push(
      make("div", "residual", sentence(labels[stop.message], stop.fields)),
      link,
    );
  }
  return said;
}

/**
 * The first and last rows as numbers, and the rows that were set aside.
 * @type {(reading: Reading, labels: Labels) => HTMLElement[]}
 */
export function preview({ names, rows, aside }, labels) {
  /** @type {(tag: string, cells: string[]) => HTMLElement} */
  const row = (tag, cells) =>
    make("tr", "", ...cells.map((c) => make(tag, "", c)));
  const ends = rows.length > 6
    ? [...rows.slice(0, 3), null, ...rows.slice(-2)]
    : rows;
  const numbers = ends.map((end) =>
    row(
      "td",
      end
        ? [`${end.line}`, ...end.values.map((v) => significant(v, 12))]
        : ["⋮", "", ""],
    )
  );
  const items = aside.slice(0, 5).map(({ line, cells }) =>
    sentence(labels.aside, { line, cells: cells.filter(Boolean).join(" · ") })
  );
  const more = aside.slice(5).map(({ line }) => line).join(", ");
  if (more) {
    items.push(
      make("p", "", fill(labels.moreAside, { lines: shortened(more, 200) })),
    );
  }
  const head = row("th", [labels.line, ...names]);
  const table = make("table", "read", head, ...numbers);
  return [table, make("div", "quiet", ...items)];
}
