// Stage 1 of reading a table: finds its encoding, separator, header and rows.

import { analyse } from "chardet";
import Papa from "papaparse";
import { fill } from "../shared/format.js";
import { isNumber } from "./cells.js";

/** @typedef {import("./cells.js").Words} Words */
/** @typedef {{line: number, cells: string[]}} Row */
/** @typedef {ReturnType<typeof tableOf>} Table */
/**
 * @typedef {{words: Record<string, string>, limits: Record<string, number>,
 *   labels: Record<string, string>}} Rules
 */

// A browser's EUC-KR is CP949.
const ENCODINGS = ["ASCII", "UTF-8", "UTF-16LE", "UTF-16BE", "EUC-KR"];
const PERIOD = /^(19|20)\d\d([-./년 ].{0,3})?$/; // as 2023 or 2023.01

/** Why there is no fit: a key of the settings' labels, and its fields. */
export class Stop extends Error {
  constructor(/** @type {string} */ reason, fields = {}) {
    super(reason);
    this.fields = fields;
  }
}

/** Return a file's text. @param {Uint8Array} bytes */
export function decode(bytes) {
  const matches = analyse(bytes.subarray(0, 200_000));
  const match = matches.find(({ name }) => ENCODINGS.includes(name));
  return new TextDecoder(match?.name).decode(bytes);
}

/** Return the separator, and the rows that are not blank. @param {string} text */
function split(text) {
  const unquoted = text.slice(0, 100_000).replace(/"[^"]*"/g, "");
  const lines = unquoted.split(/[\r\n]+/, 200).filter(Boolean);
  // The first that splits many lines. Commas come last: numbers have them too.
  const delimiter =
    ["\t", ";", "|"].find((mark) =>
      lines.filter((line) => line.includes(mark)).length > lines.length / 3
    ) ?? ",";
  /** @type {Row[]} */
  const rows = [];
  let line = 1;
  /** @param {{data: string[], errors: unknown[]}} result */
  function step({ data, errors }) {
    // An unclosed quote swallows the rows after it.
    const swallowsRow = data.some((cell) =>
      cell.includes("\n") &&
      cell.split(delimiter).length >= Math.max(data.length, 2)
    );
    if (errors.length || swallowsRow) throw new Stop("quote", { line });
    const cells = data.map((cell) => cell.trim());
    if (cells.some(Boolean)) rows.push({ line, cells });
    line += data.join("").split("\n").length;
  }
  Papa.parse(text.replace(/\r\n?/g, "\n"), { delimiter, step });
  return { separator: delimiter, all: rows };
}

/**
 * Return whether a row holds names, units, years or the numbers of the columns.
 * @type {(rows: Row[], i: number, words: Words) => boolean}
 */
function isHeading(rows, i, { isWord }) {
  const { cells } = rows[i], top = rows[i - 1]?.cells;
  const below = rows.slice(i + 1, i + 20).map((row) => row.cells);
  const under = cells.map((_, j) => below.map((row) => row[j] ?? ""));
  /** @param {string[]} row */
  const onlyYears = (row) => row.every((c) => !isNumber(c) || PERIOD.test(c));
  if (cells.filter(Boolean).length < 2) return false;
  if (cells.every((cell, j) => cell.replace(/[()]/g, "") === `${j + 1}`)) {
    return under.some((column) => column.every(isWord));
  }
  if (!onlyYears(cells)) return false;
  if (cells.some((cell, j) => isWord(cell) && under[j].some(isNumber))) {
    if (cells.filter(isNumber).length < 2) return true;
  }
  if (!cells.some((cell) => PERIOD.test(cell))) return false;
  // Years are data, unless a second sign says that they are headings.
  return top?.length === cells.length && top.some(isWord)
    ? cells[0] === top[0] || !cells[0] && under[0].every(isWord)
    : !below.every(onlyYears);
}

/**
 * Return the header's rows, at most two, and the rows below them.
 * @type {(rows: Row[], words: Words) => Row[][]}
 */
function findHeader(rows, words) {
  const first = rows.findIndex(({ cells }, i) =>
    cells.some(isNumber) && cells.filter(words.isAmount).length > 1 &&
    !isHeading(rows, i, words)
  );
  if (first < 0) throw new Stop("noColumns");
  const [top, bottom] = rows.slice(0, first).filter((_, i) =>
    isHeading(rows, i, words)
  ).slice(-2);
  if (!top) return [[], rows.slice(first)];
  const below = rows.slice(rows.indexOf(bottom ?? top) + 1);
  const isTwoRows = bottom?.line === top.line + 1 &&
    top.cells.length === bottom.cells.length && !top.cells[0].includes(":");
  return [isTwoRows ? [top, bottom] : [bottom ?? top], below];
}

/**
 * Return each column's name. A merged cell has text only in its first column.
 * @type {(header: Row[], width: number, unnamed: string) => string[]}
 */
function namesOf(header, width, unnamed) {
  /** @type {string[]} */
  const names = [];
  for (let j = 0, left = ""; j < width; j++) {
    const [top = "", lower = ""] = header.map(({ cells }) => cells[j]);
    left = top.replace(/^#\s+/, "") || (lower && left);
    const name = [...new Set([left, lower])].join(" ").replace(/\s+/g, " ")
      .trim();
    const place = fill(unnamed, { number: j + 1 });
    names.push(names.includes(name) ? `${name} (${place})` : name || place);
  }
  return names;
}

/**
 * Refuse a row whose cells may have shifted into other columns.
 * @type {(rows: Row[], width: number, needed: number) => void}
 */
function checkWidths(rows, width, needed) {
  // With row numbers in front, an empty last cell is no trailing separator.
  const first = rows[0].cells;
  const isNumbered = rows.every(({ cells }, i) => +cells[0] === +first[0] + i);
  for (const { line, cells } of rows) {
    const isTrailing = !isNumbered && cells.length === first.length &&
      !cells.slice(width).some(Boolean) && !cells.includes("000");
    if (cells.length < needed || cells.length > width && !isTrailing) {
      throw new Stop("width", { line, cells: cells.length, width });
    }
  }
}

/**
 * Return the names, numeric columns, data rows and notes of a table's text.
 * @param {string} text
 * @param {Words} words
 * @param {Rules} rules
 * @param {boolean} isClean Whether the first row is known to be the header.
 */
export function tableOf(text, words, { limits, labels }, isClean) {
  if (/^.*[\0\ufffd]/.test(text)) throw new Stop("notText");
  const { separator, all } = split(text);
  const [header, below] = isClean
    ? [all.slice(0, 1), all.slice(1)]
    : findHeader(all, words);
  const width = (header[0] ?? below[0]).cells.length;
  /** A comment, words on their own, or the header again. @param {Row} row */
  function isNote({ cells }) {
    if (header.some((row) => `${row.cells}` === `${cells}`)) return true;
    const isAlone = cells.length !== width || !cells.slice(1).some(Boolean);
    return isAlone && words.isWord(cells[0]) && !cells.some(isNumber);
  }
  const notes = [...header.slice(1), ...below.filter(isNote)];
  const rows = below.filter((row) => !isNote(row));
  if (rows.length > limits.rows || width > limits.columns) {
    throw new Stop("tooLarge", limits);
  }
  const names = namesOf(header, width, labels.unnamed);
  // Amounts with units count too, so that their fault can be named.
  const numeric = [...names.keys()].filter((j) => {
    const cells = rows.map((row) => row.cells[j] ?? "");
    const filled = cells.filter((cell) => !words.isGap(cell));
    return 2 * filled.filter(words.isAmount).length > filled.length;
  });
  if (numeric.length < 2) throw new Stop("noColumns");
  checkWidths(rows, width, Math.max(...numeric) + 1);
  return { separator, names, numeric, rows, notes };
}
