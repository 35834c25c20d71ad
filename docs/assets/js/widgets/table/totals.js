// Stage 3 of reading a table: which rows are totals or statistics of the others.
// The rules are those of snippets/own_data/read/judge/totals.py, explained there.

import { mean, variance } from "../../model.js";

/** @typedef {{line: number, label: string, values: number[]}} Row NaN is a gap. */

const COLUMNS = [0, 1]; // the feature and the target
const NEARBY = 200; // totals, between which a total's parts are sought
/** @type {(values: number[]) => number} */
const sum = (values) => values.reduce((a, b) => a + b, 0);
/** @type {(rows: Row[], j: number) => number[]} */
const column = (rows, j) => rows.map((r) => r.values[j]).filter(isFinite);
/** @type {(values: number[]) => number[]} */
const largestFirst = (values) => values.map(Math.abs).sort((a, b) => b - a);
/** Equal to three digits? @type {(a: number, b: number) => boolean} */
const agree = (a, b) => Math.abs(a - b) <= 1e-3 * Math.abs(a);
/** Too many digits to agree by chance? @type {(v: number, least?: number) => boolean} */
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
  median: (v, n) => [(v[Math.ceil(n / 2) - 1] + v[Math.floor(n / 2)]) / 2],
  max: (v, n) => [v[n - 1]],
  min: (v) => [v[0]],
  std: (v, n) => [1, n / (n - 1)].map((k) => Math.sqrt(k * variance(v))),
  count: (_, n) => [n],
};

/**
 * Return whether a row is what its label says of a block of rows.
 * @type {(row: Row, block: Row[]) => boolean}
 */
const isStatistic = (row, block) =>
  (hasDigits(row) || row.label === "count") && row.values.every((value, j) => {
    const sorted = column(block, j).sort((a, b) => a - b);
    if (!sorted.length) return false;
    return isNaN(value) ||
      STATISTICS[row.label](sorted, sorted.length).some((v) =>
        [0, 1, 2, 3, 9].some((digits) => agree(value, +v.toFixed(digits)))
      );
  });

/** Return means and the like: certain, and in doubt. @type {(rows: Row[]) => Row[][]} */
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

/**
 * Return the totals that are the sum or mean of rows above or below them.
 * @type {(rows: Row[]) => Row[]}
 */
function addingUp(rows) {
  // Running sums and counts of each column: at the top, and at each total.
  let running = COLUMNS.map(() => ({ sum: 0, count: 0 }));
  const edges = [running];
  for (const row of rows) {
    if (isTotal(row)) edges.push(running);
    else {
      running = running.map(({ sum, count }, j) => ({
        sum: sum + (row.values[j] || 0),
        count: count + Number(isFinite(row.values[j])),
      }));
    }
  }
  /** @type {(from: typeof running, to: typeof running) => typeof running} */
  const between = (from, to) =>
    COLUMNS.map((j) => ({
      sum: to[j].sum - from[j].sum,
      count: to[j].count - from[j].count,
    }));
  return rows.filter(isTotal).filter(({ values }, n) => {
    if (values.some(isNaN)) return true;
    const own = edges[n + 1];
    const nearby = edges.slice(Math.max(n - NEARBY, 0), n + NEARBY);
    const blocks = [edges[0], running, ...nearby]
      .flatMap((edge) => [between(own, edge), between(edge, own)]);
    return [...blocks, running].some((block) => {
      const inOne = block.some(({ sum, count }, j) =>
        count > 1 && agree(values[j], sum) && isPrecise(values[j])
      );
      const inBoth = block.every(({ sum, count }, j) =>
        count > 0 && (agree(values[j], sum) || agree(values[j], sum / count))
      );
      return inOne || inBoth;
    });
  });
}

/** Return labelled totals: certain, and in doubt. @type {(rows: Row[]) => Row[][]} */
function labelledTotals(rows) {
  const totals = rows.filter(isTotal);
  const others = without(rows, totals).filter((r) => r.values.every(isFinite));
  // A company may be named Total. It is one row, beside at most one real total.
  const company = totals.length <= 2 && others.length &&
    without(totals, addingUp(rows)).find((row) => {
      const columns = COLUMNS.map((j) => column(others, j));
      const isLarge = row.values.some((v, j) =>
        Math.abs(v) > 1.5 * largestFirst(columns[j])[0]
      );
      const isMiddling = row.values.every((v, j) =>
        (v - mean(columns[j])) ** 2 < variance(columns[j]) / 4
      );
      const isOuter = row === rows[0] || row === rows.at(-1);
      return row.label !== "total" && !isLarge && !(isOuter && isMiddling);
    });
  if (company) company.label = "";
  const certain = addingUp(rows);
  return [certain, without(rows.filter(isTotal), certain)];
}

/** Return the sums, if each group ends with one. @type {(rows: Row[]) => Row[]} */
function subtotals(rows) {
  const found = [];
  let sums = [0, 0], start = 0;
  for (const [i, row] of rows.entries()) {
    if (i > start && COLUMNS.every((j) => agree(row.values[j] || 0, sums[j]))) {
      found.push(row);
      [sums, start] = [[0, 0], i + 1];
    } else sums = COLUMNS.map((j) => sums[j] + (row.values[j] || 0));
  }
  const covers = start > Math.max(0.75 * rows.length, 2 * found.length);
  return found.length > 1 && covers && found.every(hasDigits) ? found : [];
}

/** Return a row that is the sum of all the others. @type {(rows: Row[]) => Row[]} */
function grandTotal(rows) {
  const sums = COLUMNS.map((j) => sum(column(rows, j)));
  return COLUMNS.flatMap((j) => {
    const [first, second, third, fourth] = largestFirst(column(rows, j));
    const row = rows.find(({ values }) => Math.abs(values[j]) === first);
    const isDoubling = first === 2 * second && second === 2 * third;
    if (!row || !fourth || isDoubling) return []; // these add up by chance
    const isSum = row.values.map((v, k) => v && agree(v, sums[k] - v));
    const inOne = isSum[j] && isPrecise(first, 100) && first > 2.5 * second;
    return inOne || isSum.every(Boolean) && hasDigits(row) ? [row] : [];
  }).slice(0, 1);
}

/**
 * Return the rows to set aside, and those to ask about. A last row is in doubt
 * if it is `far` times all the others.
 * @type {(rows: Row[], far: number) => Row[][]}
 */
export function findTotals(all, far) {
  const rows = all.filter((row) => row.label || row.values.some(isFinite));
  if (rows.every((row) => row.label)) return [[], []];
  const [means, doubtfulMeans] = statistics(rows);
  const [totals, doubtfulTotals] = labelledTotals(
    without(rows, [...means, ...doubtfulMeans]),
  );
  const certain = [...means, ...totals],
    doubts = [...doubtfulMeans, ...doubtfulTotals];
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
    // The step is compared with the one before: in a skewed column all are big.
    return Math.abs(value) * third ** 2 > far * second ** 3 && isPrecise(value);
  });
  if (isFar && !certain.length && !doubts.length) doubts.push(last);
  const complete = doubts.filter((row) => !row.values.some(isNaN));
  return [certain, without(complete, certain)];
}
