// Stage 2 of reading a table: cells as numbers, dates, labels and gaps.

// Numbers with a decimal point, and with a decimal comma.
const POINT =
  /^[-+]?(\d+\.?\d*|\.\d+|[1-9]\d{0,2}([, ']\d{3})+(\.\d*)?)(e[-+]?\d+)?$/i;
const COMMA =
  /^[-+]?(\d+(,\d+)?|[1-9]\d{0,2}([. ']\d{3})+(,\d+)?)(e[-+]?\d+)?$/i;
const DATE = /^([12]\d{3})[-./년] ?(\d\d?)[-./월] ?(\d\d?)[.일]?$/;
const DAY_MS = 86_400_000;
const SAMPLE_CELLS = 1000; // of each column, to find the decimal mark

/** Tests of a cell, by the patterns of snippets/own_data/read/words.py. */
export class Words {
  /** @param {Record<string, string>} patterns */
  constructor({ gap, amount, ...labels }) {
    const gaps = new RegExp(`^(${gap})$`, "i"), amounts = new RegExp(amount);
    const names = Object.keys(labels);
    const patterns = names.map((name) => new RegExp(labels[name], "i"));
    this.isGap = (cell = "") => gaps.test(cell);
    this.isAmount = (cell = "") => amounts.test(cell);
    this.isWord = (cell = "") => !this.isGap(cell) && !this.isAmount(cell);
    this.labelOf = (cell = "") =>
      isNaN(+cell) && names.find((_, k) => patterns[k].test(cell)) || "";
  }
}

/**
 * Return a cell's value with a decimal point and with a decimal comma, or NaN.
 * @type {(cell: string) => Record<string, number>}
 */
export function readings(cell) {
  const text = cell.replace("−", "-").replace(/\s/g, " ")
    .replace(/[＋-９]/g, (wide) => wide.normalize("NFKC"))
    .replace(/^(-?)\p{Sc} ?| ?[\p{Sc}원]$/u, "$1");
  return {
    point: POINT.test(text) ? +text.replace(/[, ']/g, "") : NaN,
    comma: COMMA.test(text)
      ? +text.replace(/[. ']/g, "").replace(",", ".")
      : NaN,
  };
}

/**
 * Return a date that starts with its year as days since 1970, or NaN.
 * @param {string} cell
 */
export function days(cell) {
  const [, year, month, day] = (cell.match(DATE) ?? []).map(Number);
  const time = Date.UTC(year, month - 1, day);
  return new Date(time).getUTCMonth() === month - 1 ? time / DAY_MS : NaN;
}

/** Return days since 1970 as 2024-03-01. @param {number} day */
export const isoDate = (day) =>
  new Date(day * DAY_MS).toISOString().slice(0, 10);

/** @param {string} cell */
export const isNumber = (cell) =>
  ![...Object.values(readings(cell)), days(cell)].every(isNaN);

/**
 * Return "point" or "comma", or else a cell that leaves the mark in doubt. A
 * cell that only one mark can read is evidence, whichever column it is in.
 * @type {(table: import("./structure.js").Table, chosen: number[]) => string | object}
 */
export function decimalMark({ rows, numeric, separator }, chosen) {
  /** @param {number[]} columns */
  function evidence(columns) {
    const found = [];
    for (const j of columns) {
      const marked = rows.filter(({ cells }) => /[.,]/.test(cells[j]));
      for (const { line, cells } of marked.slice(0, SAMPLE_CELLS)) {
        const { point, comma } = readings(cells[j]);
        found.push({ line, j, cell: cells[j], point, comma });
      }
    }
    return {
      points: found.filter((c) => !isNaN(c.point) && isNaN(c.comma)),
      commas: found.filter((c) => isNaN(c.point) && !isNaN(c.comma)),
      doubts: found.filter((c) => Math.abs(c.point - c.comma) > 0),
    };
  }
  const own = evidence(chosen);
  const other = evidence(numeric.filter((j) => !chosen.includes(j)));
  const { doubts } = own;
  const commas = [...own.commas, ...other.commas];
  const isPoint = own.points.length || other.points.length > commas.length;
  if (!own.commas.length && (isPoint || !doubts.length)) return "point";
  // With semicolons the comma is usual. Elsewhere, one slip such as 78,00
  // must not turn every 78,000 into 78.
  const needed = separator === ";" ? 1 : Math.max(doubts.length, 1) + 1;
  if (commas.length >= needed && !own.points.length) return "comma";
  // 1.200 among 650 and 990 may well be a thousand and two hundred.
  const amongHundreds = chosen.some((j) =>
    doubts.some((c) => c.j === j && c.cell.includes(".")) &&
    rows.some(({ cells }) => /^-?[1-9]\d\d$/.test(cells[j]))
  );
  const { line, cell } = own.commas[0] ?? doubts[0];
  const isUnclear = commas.length || amongHundreds || separator === ";";
  return isUnclear ? { line, cell } : "point";
}

/**
 * Return a value that may mean "missing", such as −999 far from all the rest.
 * @param {number[]} column
 */
export function missingCode(column) {
  const values = [...new Set(column)].sort((a, b) => a - b);
  if (values.length < 4) return;
  const [low, next] = values;
  const [previous, high] = values.slice(-2);
  const steps = values.slice(1).map((value, i) => value - values[i]);
  const medianStep = steps.sort((a, b) => a - b)[Math.floor(steps.length / 2)];
  const count = (value = 0) => column.filter((v) => v === value).length;
  const isNines = (value = 0) => /^-?9{2,}(\.9+)?$/.test(`${value}`);
  const isRepeated = low % 1 === 0 && count(low) >= (low <= -99 ? 2 : 3);
  const isApart = next > 0 ||
    next - low > (next === 0 ? 3 * medianStep : 2 * (high - next));
  if (low <= -9 && (isNines(low) || isRepeated) && isApart) return low;
  const isFar = high - previous > 2 * (previous - low);
  if (isNines(high) && isFar && count(high) > 1) return high;
}
