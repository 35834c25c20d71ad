// Stage 3 of reading a table: which rows are totals or statistics of the others.
// The rules are those of snippets/own_data/read/judge/totals.py, explained there.

import { mean, variance } from "../../model.js";

/** @typedef {{line: number, label: string, values: number[]}} Row NaN is a gap. */

const BOTH = [0, 1];
/** @type {(values: number[]) => number} */
const sum = (values) => values.reduce((a, b) => a + b, 0);
/** @type {(rows: Row[], j: number) => number[]} */
const column = (rows, j) => rows.map((r) => r.values[j]).filter(isFinite);
/** @type {(values: number[]) => number[]} */
const largestFirst = (values) => values.map(Math.abs).sort((a, b) => b - a);
/** @type {(a: number, b: number) => boolean} */
const agree = (a, b) => Math.abs(a - b) <= 1e-3 * Math.abs(a);
/** @type {(value: number, least?: number) => boolean} */
const isPrecise = (v, least = 10) =>
  Math.abs(v) >= least || Math.abs(v % 1) > 0;
/** @type {(row: Row) => boolean} */
const hasDigits = (row) => row.values.some((value) => isPrecise(value));
/** @type {(row: Row) => boolean} */
const isTotal = (row) => row.label.startsWith("total");
/** @type {(rows: Row[], others: Row[]) => Row[]} */
function without(rows, others) {
  const gone = new Set(others);
  return rows.filter((row) => !gone.has(row));
}

/** @type {Record<string, (sorted: number[], n: number) => number[]>} */
const STATISTICS = {
  mean: (v) => [mean(v)],
  median: (v, n) => [(v[(n - 1) >> 1] + v[n >> 1]) / 2],
  max: (v, n) => [v[n - 1]],
  min: (v) => [v[0]],
  std: (v, n) => [1, n / (n - 1)].map((k) => Math.sqrt(k * variance(v))),
  count: (_, n) => [n],
};

/** @type {(row: Row, block: Row[]) => boolean} */
const isStatistic = (row, block) =>
  (hasDigits(row) || row.label === "count") && row.values.every((value, j) => {
    const sorted = column(block, j).sort((a, b) => a - b);
    if (!sorted.length) return false;
    return isNaN(value) ||
      STATISTICS[row.label](sorted, sorted.length).some((v) =>
        [0, 1, 2, 3, 9].some((digits) => agree(value, +v.toFixed(digits)))
      );
  });

/** Means and the like: certain, and in doubt. @type {(rows: Row[]) => Row[][]} */
function statistics(rows) {
  const first = rows.findIndex((r) => !r.label);
  const last = rows.findLastIndex((r) => !r.label);
  const inside = rows.slice(first, last + 1);
  /** @type {(row: Row) => boolean} */
  const endsAGroup = (row) =>
    [-1, 1].some((step) => {
      let i = rows.indexOf(row);
      while (rows[i]?.label) i += step;
      const run = [];
      for (; rows[i]?.label === ""; i += step) run.push(rows[i]);
      return isStatistic(row, run);
    });
  // One that fails shows that the word is a grade or a name.
  const found = Object.keys(STATISTICS).flatMap((label) => {
    const own = inside.filter((row) => row.label === label);
    if (!own.length || !own.every(endsAGroup)) return [];
    return rows.filter((row) => row.label === label && endsAGroup(row));
  });
  const body = without(inside, found).filter((row) => !isTotal(row));
  const outer = without(rows, inside).filter((row) => !isTotal(row));
  const overall = outer.filter((row) => isStatistic(row, body));
  const doubts = outer.filter((row) =>
    (overall.length || body.length >= 20) && row.line > rows[last].line &&
    body.every(({ label }) => label !== row.label)
  );
  return [[...found, ...overall], doubts];
}

/** The totals that rows beside them add up to. @type {(rows: Row[]) => Row[]} */
function addingUp(rows) {
  const edges = [[0, 0, 0, 0]]; // two sums and two counts, up to each total
  let running = edges[0];
  for (const { values, label } of rows) {
    const more = [
      ...values.map((v) => v || 0),
      ...values.map((v) => +isFinite(v)),
    ];
    if (label.startsWith("total")) edges.push(running);
    else running = running.map((value, k) => value + more[k]);
  }
  return rows.filter(isTotal).filter(({ values }, n) => {
    const near = [
      edges[0],
      running,
      ...edges.slice(Math.max(n - 200, 0), n + 200),
    ];
    const blocks = near.flatMap((edge) =>
      [1, -1].map((sign) => edge.map((v, k) => sign * (v - edges[n + 1][k])))
    );
    return values.some(isNaN) ||
      [...blocks, running].some((block) =>
        values.some((v, j) =>
          agree(v, block[j]) && block[j + 2] > 1 && isPrecise(v)
        ) ||
        values.every((v, j) =>
          block[j + 2] > 0 &&
          (agree(v, block[j]) || agree(v, block[j] / block[j + 2]))
        )
      );
  });
}

/** Labelled totals: certain, and in doubt. @type {(rows: Row[]) => Row[][]} */
function labelledTotals(rows) {
  const totals = rows.filter(isTotal), others = without(rows, totals);
  const firm = totals.length <= 2 &&
    without(totals, addingUp(rows)).find((row) => {
      const columns = BOTH.map((j) => column(others, j));
      const isLarge = row.values.some((v, j) =>
        Math.abs(v) > 1.5 * largestFirst(columns[j])[0]
      );
      const isMiddling = row.values.every((v, j) =>
        (v - mean(columns[j])) ** 2 < variance(columns[j]) / 4
      );
      const isOuter = row === rows[0] || row === rows.at(-1);
      return row.label !== "total" && !isLarge && !(isOuter && isMiddling);
    });
  if (firm) firm.label = "";
  const certain = addingUp(rows);
  return [certain, without(rows.filter(isTotal), certain)];
}

/** The sums, if each group ends with one. @type {(rows: Row[]) => Row[]} */
function subtotals(rows) {
  const found = [];
  let sums = [0, 0], start = 0;
  for (const [i, row] of rows.entries()) {
    if (i > start && BOTH.every((j) => agree(row.values[j] || 0, sums[j]))) {
      found.push(row);
      [sums, start] = [[0, 0], i + 1];
    } else sums = BOTH.map((j) => sums[j] + (row.values[j] || 0));
  }
  const covers = start > Math.max(0.75 * rows.length, 2 * found.length);
  return found.length > 1 && covers && found.every(hasDigits) ? found : [];
}

/** A row that is the sum of all the others. @type {(rows: Row[]) => Row[]} */
function grandTotal(rows) {
  const sums = BOTH.map((j) => sum(column(rows, j)));
  return BOTH.flatMap((j) => {
    const [first, second, third, fourth] = largestFirst(column(rows, j));
    const row = rows.find(({ values }) => Math.abs(values[j]) === first);
    if (!row || !fourth || first === 2 * second && second === 2 * third) {
      return [];
    }
    const isSum = row.values.map((v, k) => v && agree(v, sums[k] - v));
    const inOne = isSum[j] && isPrecise(first, 100) && first > 2.5 * second;
    return inOne || isSum.every(Boolean) && hasDigits(row) ? [row] : [];
  }).slice(0, 1);
}

/**
 * The rows to set aside, and those to ask about. A last row is in doubt if it
 * is `far` times all the others.
 * @type {(rows: Row[], far: number) => Row[][]}
 */
export function verdicts(all, far) {
  const rows = all.filter((row) => row.label || row.values.some(isFinite));
  if (rows.every((row) => row.label)) return [[], []];
  const [means, oddMeans] = statistics(rows);
  const [totals, oddTotals] = labelledTotals(
    without(rows, [...means, ...oddMeans]),
  );
  const certain = [...means, ...totals], doubts = [...oddMeans, ...oddTotals];
  const rest = without(rows, [...certain, ...doubts]).filter((r) =>
    r.values.some(Boolean)
  );
  const upwards = rest.toReversed();
  const orders = [rest, upwards, rest.slice(1), upwards.slice(1)];
  const groups = orders.map(subtotals).find((found) => found.length) ?? [];
  doubts.push(...groups, ...grandTotal(without(rest, groups)));
  const last = rows[rows.length - 1];
  if (last.label) far = 2;
  const isFar = rows.length >= 5 && last.values.some((value, j) => {
    const [second, third] = largestFirst(column(rows.slice(0, -1), j));
    return Math.abs(value) * third ** 2 > far * second ** 3 && isPrecise(value);
  });
  if (isFar && !certain.length && !doubts.length) doubts.push(last);
  return [
    certain,
    without(doubts, certain).filter((r) => !r.values.some(isNaN)),
  ];
}
