// The maths of the live figures. It follows snippets/one_feature.py operation
// for operation, and tests/browser/test_model.py compares the two.

/** @typedef {{xs: number[], ys: number[]}} Data */
/** @typedef {number[]} Theta The intercept, then the slope. */
/** @typedef {{shift: number, scale: number}} Units x' = (x - shift) / scale */
/** @typedef {{step: number, theta: Theta, cost: number}} Visit */

/** The unit in which the areas are given. A pyeong is 3.3 m². */
export const PYEONG = { shift: 0, scale: 1 };

/** @type {(theta: Theta, x: number) => number} */
export const predict = (theta, x) => theta[0] + theta[1] * x;

/** @type {(theta: Theta, data: Data) => number[]} */
export const residuals = (theta, { xs, ys }) =>
  xs.map((x, i) => predict(theta, x) - ys[i]);

/** @type {(theta: Theta, data: Data) => number} */
export function cost(theta, { xs, ys }) {
  let total = 0;
  for (let i = 0; i < xs.length; i++) {
    total += (predict(theta, xs[i]) - ys[i]) ** 2;
  }
  return total / (2 * xs.length);
}

/** @type {(theta: Theta, data: Data) => number[]} */
export function gradient(theta, { xs, ys }) {
  let sum0 = 0, sum1 = 0;
  for (let i = 0; i < xs.length; i++) {
    const residual = predict(theta, xs[i]) - ys[i];
    sum0 += residual;
    sum1 += residual * xs[i];
  }
  return [sum0 / xs.length, sum1 / xs.length];
}

/**
 * The vector a + k b.
 * @type {(a: number[], b: number[], k?: number) => number[]}
 */
export const plus = (a, b, k = 1) => a.map((value, i) => value + k * b[i]);

/** @type {(values: number[]) => number} */
export const mean = (values) => values.reduce((a, b) => a + b) / values.length;

/** @type {(xs: number[]) => number} */
export function variance(xs) {
  const middle = mean(xs);
  return mean(xs.map((x) => (x - middle) ** 2));
}

/**
 * The least squares line; the level one, if every x is the same.
 * @type {(data: Data) => Theta}
 */
export function bestFit({ xs, ys }) {
  const [x0, y0] = [mean(xs), mean(ys)];
  const slope = xs.every((x) => x === xs[0])
    ? 0
    : mean(xs.map((x, i) => (x - x0) * (ys[i] - y0))) / variance(xs);
  return [y0 - slope * x0, slope];
}

/**
 * The same line, for areas in other units.
 * @type {(theta: Theta, units: Units) => Theta}
 */
export const toUnits = (theta, { shift, scale }) => [
  predict(theta, shift),
  theta[1] * scale,
];

/** @type {(theta: Theta, units: Units) => Theta} */
export const fromUnits = (theta, { shift, scale }) => [
  theta[0] - theta[1] / scale * shift,
  theta[1] / scale,
];

/**
 * By how much each step multiplies the distance from the valley's floor,
 * once alpha is large enough to cross it. Above 1, the descent diverges.
 * @type {(alpha: number, limit: number) => number}
 */
export const overshoot = (alpha, limit) => 2 * alpha / limit - 1;

/**
 * Run gradient descent, stopping short only if the cost would overflow.
 * `visits` holds the early steps, ever fewer of the later ones, and the last.
 * `arrival` is the step since which both parameters, converted back from
 * `units`, have been within 1 of the optimum, or null.
 * @param {Theta} theta
 * @param {Data} data
 * @param {number} alpha
 * @param {number} steps
 * @param {Units} units
 * @param {number} beta The momentum, as in snippets/beyond/momentum.py.
 */
export function descend(theta, data, alpha, steps, units, beta = 0) {
  const goal = fromUnits(bestFit(data), units);
  /** @type {Visit[]} */
  const visits = [];
  let last = { step: 0, theta, cost: cost(theta, data) };
  let v0 = 0, v1 = 0, nextVisit = 0, lastFar = -1;
  while (true) {
    const { step, theta } = last, now = fromUnits(theta, units);
    if (now.some((value, j) => Math.abs(value - goal[j]) >= 1)) lastFar = step;
    const grad = gradient(theta, data);
    v0 = beta * v0 + grad[0];
    v1 = beta * v1 + grad[1];
    const next = [theta[0] - alpha * v0, theta[1] - alpha * v1];
    const nextCost = cost(next, data);
    if (step === steps || !Number.isFinite(nextCost)) break;
    if (step === nextVisit) {
      visits.push(last);
      // An odd stride keeps both sides of a zigzag.
      nextVisit += 1 + 2 * Math.floor(step / 300);
    }
    last = { step: step + 1, theta: next, cost: nextCost };
  }
  visits.push(last);
  return { visits, last, arrival: lastFar < last.step ? lastFar + 1 : null };
}

/**
 * Points around the ellipse on which the cost is `level`, cut off outside a
 * range of θ₀. At each θ₀ the cost is a quadratic in θ₁, with two solutions.
 * @type {(data: Data, level: number, range: number[]) => Theta[]}
 */
export function contour(data, level, [low, high]) {
  const best = bestFit(data), spread = variance(data.xs);
  const middle = mean(data.xs), square = middle ** 2 + spread;
  const height = 2 * square * (level - cost(best, data));
  const reach = Math.sqrt(height / spread);
  const from = Math.max(low - best[0], -reach);
  const to = Math.min(high - best[0], reach);
  if (!(from < to)) return [];
  return Array.from({ length: 121 }, (_, i) => {
    const gap = from + (to - from) * Math.sin(Math.PI * i / 120) ** 2;
    const root = Math.sqrt(Math.max(height - spread * gap ** 2, 0));
    const side = i <= 60 ? root : -root;
    return [best[0] + gap, best[1] + (side - middle * gap) / square];
  });
}
