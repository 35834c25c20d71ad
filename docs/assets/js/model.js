// The maths of the live figures. It follows snippets/one_feature.py operation
// for operation, and tests/browser/test_model.py compares the two.

/** @typedef {{xs: number[], ys: number[]}} Data */
/** @typedef {number[]} Theta The intercept, then the slope. */
/** @typedef {{shift: number, scale: number}} Units x' = (x - shift) / scale */
/** @typedef {{step: number, theta: Theta, cost: number, lastFar: number}} Visit */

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

/** @type {(theta: Theta, data: Data, alpha: number) => Theta} */
export function stepDown(theta, data, alpha) {
  const grad = gradient(theta, data);
  return [theta[0] - alpha * grad[0], theta[1] - alpha * grad[1]];
}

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
 * The largest stable learning rate: 2 over the larger eigenvalue of XᵀX / m.
 * @type {(xs: number[]) => number}
 */
export function alphaLimit(xs) {
  const middle = mean(xs), square = middle ** 2 + variance(xs);
  return 4 / (1 + square + Math.hypot(1 - square, 2 * middle));
}

/**
 * By how much each step multiplies the distance from the valley's floor,
 * once alpha is large enough to cross it. Above 1, the descent diverges.
 * @type {(alpha: number, limit: number) => number}
 */
export const overshoot = (alpha, limit) => 2 * alpha / limit - 1;

/**
 * `stepDown` from one step to another, in plain numbers, since an array a step
 * is too slow for a phone. It stops short if the cost would overflow. Returns
 * the step and theta reached, and the last step before that at which a
 * parameter, converted back from `units`, was 1 or more from `goal`.
 * @type {(from: {step: number, theta: Theta}, until: number, data: Data,
 *   alpha: number, units: Units, goal: Theta) =>
 *   {step: number, theta: Theta, lastFar: number}}
 */
function advance({ step, theta }, until, data, alpha, units, goal) {
  const xs = Float64Array.from(data.xs), ys = Float64Array.from(data.ys);
  const [goal0, goal1] = goal, { shift, scale } = units, m = xs.length;
  let theta0 = +theta[0], theta1 = +theta[1], lastFar = -1;
  for (; step < until; step++) {
    let sum0 = 0, sum1 = 0;
    for (let i = 0; i < m; i++) {
      const residual = theta0 + theta1 * xs[i] - ys[i];
      sum0 += residual;
      sum1 += residual * xs[i];
    }
    const next0 = theta0 - alpha * (sum0 / m),
      next1 = theta1 - alpha * (sum1 / m);
    // Only a huge theta can overflow the cost, so the rest skip working it out.
    const huge = !(Math.abs(next0) + Math.abs(next1) < 1e100);
    if (huge && !Number.isFinite(cost([next0, next1], data))) break;
    const slope = theta1 / scale;
    if (isFar(theta0 - slope * shift - goal0, slope - goal1)) lastFar = step;
    theta0 = next0;
    theta1 = next1;
  }
  return { step, theta: [theta0, theta1], lastFar };
}

/** @type {(gap0: number, gap1: number) => boolean} */
const isFar = (gap0, gap1) => Math.abs(gap0) >= 1 || Math.abs(gap1) >= 1;

/**
 * Descend, stopping short only if the cost would overflow. `visits` holds
 * the early steps, ever fewer of the later ones, and the last. `arrival` is
 * the step since which both parameters, converted back from `units`, have
 * been within 1 of the optimum, or null.
 * @param {Theta} theta
 * @param {Data} data
 * @param {number} alpha
 * @param {number} steps
 * @param {Units} units
 * @param {Visit[]} known The visits of the same descent, to go on from.
 */
export function descend(theta, data, alpha, steps, units, known = []) {
  const goal = fromUnits(bestFit(data), units);
  const visits = known.slice(0, -1).filter(({ step }) => step <= steps);
  visits[0] = { step: 0, theta, cost: cost(theta, data), lastFar: -1 };
  let last = visits[visits.length - 1];
  while (last.step < steps) {
    // An odd stride keeps both sides of a zigzag.
    const until = Math.min(
      last.step + 1 + 2 * Math.floor(last.step / 100),
      steps,
    );
    const next = advance(last, until, data, alpha, units, goal);
    if (next.step === last.step) break;
    const lastFar = Math.max(last.lastFar, next.lastFar);
    last = { ...next, cost: cost(next.theta, data), lastFar };
    visits.push(last);
  }
  const [end0, end1] = fromUnits(last.theta, units);
  const far = isFar(end0 - goal[0], end1 - goal[1]);
  return { visits, last, arrival: far ? null : last.lastFar + 1 };
}

/**
 * The cost as a bowl. With u the error at the mean x, and v the error in
 * slope times the spread of x, J = lowest + (u² + v²) / 2: every contour is
 * a circle in (u, v).
 * @param {Data} data
 */
export function bowl(data) {
  const best = bestFit(data), lowest = cost(best, data);
  const units = { shift: mean(data.xs), scale: Math.sqrt(variance(data.xs)) };
  /** @type {(theta: Theta) => number} */
  const angleOf = (theta) => {
    const [u, v] = toUnits([theta[0] - best[0], theta[1] - best[1]], units);
    return Math.atan2(v, u);
  };
  /** @type {(level: number, angle: number) => Theta} */
  const pointAt = (level, angle) => {
    const r = Math.sqrt(2 * Math.max(level - lowest, 0));
    const away = fromUnits([r * Math.cos(angle), r * Math.sin(angle)], units);
    return [best[0] + away[0], best[1] + away[1]];
  };
  return {
    best,
    /**
     * Where the ray from the optimum through theta meets a contour.
     * @type {(level: number, theta: Theta) => Theta}
     */
    towards: (level, theta) => pointAt(level, angleOf(theta)),
    /**
     * Points on J = level. A window that leaves out the optimum gets only
     * the arc that faces it, which stays smooth however far it is zoomed.
     * @type {(level: number, window: number[][]) => Theta[]}
     */
    contour(level, [xs, ys]) {
      const middle = angleOf([mean(xs), mean(ys)]);
      const around = [xs, ys].every(([a, b], j) =>
        a <= best[j] && best[j] <= b
      );
      const turns = around
        ? [-Math.PI, Math.PI]
        : xs.flatMap((x) =>
          ys.map((y) => angleOf([x, y]) - middle)
            .map((turn) => Math.atan2(Math.sin(turn), Math.cos(turn)))
        );
      const from = Math.min(...turns), span = Math.max(...turns) - from;
      return Array.from(
        { length: 161 },
        (_, i) => pointAt(level, middle + from + span * i / 160),
      );
    },
  };
}
