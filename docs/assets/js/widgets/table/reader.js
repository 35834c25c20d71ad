// Reads a table by the rules of `python -m snippets`: finds its structure,
// parses two columns, asks what is doubtful, and keeps the rows to fit.

import { bestFit, variance } from "../../model.js";
import {
  days,
  decimalMark,
  isoDate,
  missingCode,
  readings,
  Words,
} from "./cells.js";
import { Stop, tableOf } from "./structure.js";
import { findTotals } from "./totals.js";

export { decode } from "./structure.js";

/** @typedef {{names: string[], xs: number[], ys: number[]}} Data */
/** @typedef {import("./structure.js").Table} Table */
/** @typedef {import("./totals.js").Row} Row */
/**
 * @typedef {object} Choices What the user has chosen.
 * @property {string[]} [names] Of the feature and the target.
 * @property {Record<string, string>} answers By the key of their question.
 * @property {boolean} [isClean] Two columns from Copy link: ask nothing.
 */

const LIKELY_FEATURE = /area|size|면적|평수/i;
const LIKELY_TARGET = /price|가격|금액|보증금/i;
const ROW_NUMBER = /^(id|no\.?|index|#|번호|순번|연번)$/i;

/**
 * Return the feature and the target: those chosen before, or else likely ones.
 * @type {(table: Table, chosen: string[]) => string[]}
 */
function choose({ names, numeric, rows }, chosen) {
  const all = numeric.map((j) => names[j]);
  const measured = all.filter((name) => !ROW_NUMBER.test(name));
  const plain = measured.filter((name) =>
    rows.some(({ cells }) =>
      isFinite(readings(cells[names.indexOf(name)]).point)
    )
  );
  const likely = [plain, measured].find((some) => some.length > 1) ?? all;
  let [x, y] = chosen.map((name) => all.find((c) => c === name));
  y ??= all.find((name) => name !== x && LIKELY_TARGET.test(name));
  x ??= all.find((name) => name !== y && LIKELY_FEATURE.test(name));
  y ??= likely.findLast((name) => name !== x);
  return [`${x ?? likely.find((name) => name !== y)}`, `${y}`];
}

/** What was read: the rows to fit or, in `stop`, why there are none yet. */
export class Reading {
  /** @type {string[]} */ columns = [];
  /** @type {string[]} */ names = [];
  /** @type {Row[]} */ rows = [];
  /** @type {Table["rows"]} */ aside = [];
  /** @type {Data | undefined} */ data;
  gaps = ""; // the number of them in each column
  /** @type {{column: string, date: string}[]} */ origins = [];
  /** @type {{kind: string, key: string, fields: object} | undefined} */ question;
  /** @type {Stop | undefined} */ stop;

  /**
   * @param {string} text
   * @param {Choices} choices
   * @param {import("./structure.js").Rules} rules
   */
  constructor(text, choices, rules) {
    this.choices = choices;
    this.words = new Words(rules.words);
    try {
      const table = tableOf(text, this.words, rules, !!choices.isClean);
      this.columns = table.numeric.map((j) => table.names[j]);
      const chosen = choices.names ?? (choices.isClean ? this.columns : []);
      this.names = choose(table, chosen);
      this.#dropGaps(this.#withoutTotals(table, this.#parse(table)));
      const [xs, ys] = [0, 1].map((k) => this.rows.map((r) => r.values[k]));
      if (new Set(xs).size < 2) {
        throw new Stop("constant", { column: this.names[0] });
      }
      const results = [...bestFit({ xs, ys }), variance(xs), variance(ys)];
      if (!results.every(isFinite)) throw new Stop("magnitude");
      this.data = { names: this.names, xs, ys };
    } catch (error) {
      if (!(error instanceof Stop)) throw error;
      this.stop = error;
    }
  }

  /**
   * Return the user's answer to a question, or throw Stop if there is none yet.
   * @type {(kind: string, about: unknown, fields: object) => string}
   */
  #ask(kind, about, fields) {
    if (this.choices.isClean) return kind === "decimal" ? "point" : "keep";
    const key = `${kind} ${about}`;
    this.question = { kind, key, fields };
    if (key in this.choices.answers) return this.choices.answers[key];
    throw new Stop(kind, fields);
  }

  /** @type {(table: Table) => Row[]} */
  #parse(table) {
    const { rows, names } = table, { words } = this;
    const chosen = this.names.map((name) => names.indexOf(name));
    let mark = decimalMark(table, chosen);
    if (typeof mark !== "string") mark = this.#ask("decimal", "", mark);
    const [xs, ys] = chosen.map((j) => {
      const dates = rows.map(({ cells }) => days(cells[j]));
      const known = dates.filter(isFinite), column = names[j];
      const origin = known.reduce((a, b) => Math.min(a, b), Infinity);
      const isDates = 2 * known.length > rows.length;
      if (isDates) this.origins.push({ column, date: isoDate(origin) });
      return rows.map(({ line, cells: { [j]: cell } }, i) => {
        const value = isDates ? dates[i] - origin : readings(cell)[mark];
        if (isNaN(value) && !words.isGap(cell) && !words.labelOf(cell)) {
          if (/\d/.test(cell)) throw new Stop("number", { line, column, cell });
          this.#ask("word", cell, { line, column, cell });
        }
        return value;
      });
    });
    // A label that every row has says nothing.
    const labelColumns = [...names.keys()].filter((j) =>
      !rows.every(({ cells }) => words.labelOf(cells[j]))
    );
    return rows.map(({ line, cells }, i) => {
      const labels = labelColumns.map((j) => words.labelOf(cells[j]));
      const label = labels.find(Boolean) ?? "";
      return { line, label, values: [xs[i], ys[i]] };
    });
  }

  /** @type {(table: Table, rows: Row[]) => Row[]} */
  #withoutTotals(table, rows) {
    // A last row is suspect if it has no name: more so if the one before has one.
    const [previousHasName, lastHasName] = table.rows.slice(-2)
      .map(({ cells }) => cells.some(this.words.isWord));
    let far = previousHasName ? 2 : 5;
    if (lastHasName) far = Infinity;
    const [certain, doubts] = findTotals(rows, far);
    if (doubts.length) {
      const numbers = doubts.map((row) => row.line).sort((a, b) => a - b);
      const line = numbers.join(", ");
      const cells = doubts[0].values.join(" · ");
      const answer = this.#ask("total", cells, { line, cells });
      if (answer === "drop") certain.push(...doubts);
    }
    const lines = new Set(certain.map(({ line }) => line));
    const totals = table.rows.filter(({ line }) => lines.has(line));
    this.aside = [...table.notes, ...totals].sort((a, b) => a.line - b.line);
    return rows.filter(({ line }) => !lines.has(line));
  }

  /** @param {Row[]} rows */
  #dropGaps(rows) {
    const counts = [];
    this.rows = rows;
    for (const [k, column] of this.names.entries()) {
      const values = rows.map((row) => row.values[k]).filter(isFinite);
      const code = missingCode(values);
      const answer = code && this.#ask("code", code, { column, code });
      /** @param {number} v */
      const isValue = (v) => isFinite(v) && (v !== code || answer === "keep");
      const gaps = rows.length - values.filter(isValue).length;
      if (gaps) counts.push(`${column} (${gaps})`);
      this.rows = this.rows.filter((row) => isValue(row.values[k]));
    }
    const left = this.rows.length, all = rows.length;
    const gaps = this.gaps = counts.join(", ");
    if (left < all / 2) {
      this.#ask("gaps", this.names, { rows: left, all, gaps });
    }
  }
}
