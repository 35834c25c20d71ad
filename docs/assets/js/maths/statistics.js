// The median, the normal density, and the bootstrap's resamples.

/** @type {(values: number[]) => number} */
export function median(values) {
  const sorted = values.toSorted((a, b) => a - b), last = values.length - 1;
  return (sorted[Math.floor(last / 2)] + sorted[Math.ceil(last / 2)]) / 2;
}

/** @type {(x: number, centre: number, spread: number) => number} */
export const bell = (x, centre, spread) =>
  Math.exp(-(((x - centre) / spread) ** 2) / 2) /
  (spread * Math.sqrt(2 * Math.PI));

/**
 * The nth of a fixed sequence of random numbers from 0 up to 1: n times the
 * golden ratio, scrambled with the finaliser of MurmurHash3.
 * @type {(n: number) => number}
 */
function random(n) {
  let bits = Math.imul(n + 1, 0x9e3779b9);
  bits = Math.imul(bits ^ bits >>> 16, 0x85ebca6b);
  bits = Math.imul(bits ^ bits >>> 13, 0xc2b2ae35);
  return ((bits ^ bits >>> 16) >>> 0) / 2 ** 32;
}

/**
 * The rows of resample number n, drawn with replacement, and their best line.
 * It is always the same, so a link can show it. The running sums take a tenth
 * of the time of `bestFit`, which needs over a second for 5,000 resamples.
 * @param {import("../model.js").Data} data
 * @param {number} n
 */
export function resample({ xs, ys }, n) {
  const m = xs.length, rows = new Uint16Array(m);
  let x = 0, y = 0, xx = 0, xy = 0;
  for (let draw = 0; draw < m; draw++) {
    const i = rows[draw] = Math.floor(random(n * m + draw) * m);
    x += xs[i];
    y += ys[i];
    xx += xs[i] * xs[i];
    xy += xs[i] * ys[i];
  }
  const slope = (xy - x * y / m) / (xx - x * x / m);
  return { rows, line: [(y - slope * x) / m, slope] };
}
