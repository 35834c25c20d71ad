// Momentum against plain descent, from the same first guess.

import { bestFit, descend, PYEONG } from "../model.js";
import { drawCostMap, drawTrail } from "./shared/cost-map.js";
import { createFigure } from "./shared/figure.js";
import { fill, number } from "./shared/format.js";

/** @typedef {import("./shared/plot.js").Plot} Plot */
/** @typedef {ReturnType<typeof descend>} Run */
/** @typedef {{alpha: number, beta: number}} Pair */
/**
 * @typedef {import("./shared/controls.js").Settings &
 *   {plainAlpha: number, plainLimit: number, best: Pair}} Settings
 */

const MAX_STEPS = 100_000;
const MAP_WINDOW = [[1400, 5700], [920, 1140]];
// How plain descent is drawn, and how momentum is.
const TRAILS = ["muted wide", "step spoiler"];

/** @param {Run} run */
const untilArrival = ({ visits, arrival }) =>
  visits.filter(({ step }) => step <= (arrival ?? step));

/** @type {(map: Plot, runs: Run[], settings: Settings) => void} */
function drawMap(map, runs, { labels, data, theta }) {
  map.window = MAP_WINDOW;
  drawCostMap(map, data, labels);
  runs.map(untilArrival).forEach((visits, i) =>
    drawTrail(map, visits.map((visit) => visit.theta), TRAILS[i])
  );
  map.dot(theta, "hollow");
  map.label(theta, labels.start, "", "s");
}

/**
 * The intercept against the logarithm of the step.
 * @type {(plot: Plot, runs: Run[], settings: Settings) => void}
 */
function drawTime(plot, runs, { labels, data }) {
  const [plain, fast] = runs.map(untilArrival).map((visits) =>
    visits.map(({ step, theta }) => [Math.log10(step || 1), theta[0]])
  );
  plot.window = [[0, Math.log10(MAX_STEPS)], MAP_WINDOW[0]];
  plot.axes([labels.logSteps, labels.intercept], {
    xTicks: [0, 2, 4].map((power) => [power, number(10 ** power)]),
  });
  const finish = plot.window[0].map((x) => [x, bestFit(data)[0]]);
  /** @type {(curve: number[][], level: number) => number[]} */
  const below = (curve, level) => curve.find(([, y]) => y < level) ?? curve[0];
  plot.line(finish, "dotted muted");
  [plain, fast].forEach((curve, i) => drawTrail(plot, curve, TRAILS[i]));
  plot.label(finish[0], labels.bestValue, "muted", "se");
  plot.label(below(plain, 4950), labels.plain, "muted", "ne");
  plot.label(below(fast, 4200), labels.momentum, "step spoiler", "sw");
}

/** @type {(run: Run, labels: Record<string, string>) => string} */
function result({ last, arrival }, labels) {
  if (arrival !== null) return fill(labels.arrived, { steps: number(arrival) });
  if (last.step < MAX_STEPS) return labels.diverged;
  return fill(labels.unfinished, { steps: number(MAX_STEPS) });
}

/** @type {(run: Run, pair: Pair, settings: Settings) => string} */
function verdict({ visits }, { alpha, beta }, { labels, plainLimit, data }) {
  const limit = plainLimit * (1 + beta);
  const shown = { limit: number(Math.floor(limit * 1e7) / 1e7, 7) };
  if (alpha >= limit) return fill(labels.tooFast, shown);
  const past = bestFit(data)[0] - Math.min(...visits.map((v) => v.theta[0]));
  if (past >= 1) return fill(labels.overshoots, { past: number(past) });
  return alpha > plainLimit ? fill(labels.rescued, shown) : labels.steady;
}

/** @type {(stage: HTMLElement, settings: Settings) => void} */
export function mount(stage, settings) {
  const { labels, theta, data, plainAlpha } = settings;
  const figure = createFigure(stage, settings, {}, render);
  const map = figure.addPlot("map"), time = figure.addPlot("time");
  const plain = descend(theta, data, plainAlpha, MAX_STEPS, PYEONG);
  figure.addButton("best", () => figure.set(settings.best));

  function render() {
    const { alpha, beta } = figure.state;
    const run = descend(theta, data, alpha, MAX_STEPS, PYEONG, beta);
    drawMap(map, [plain, run], settings);
    drawTime(time, [plain, run], settings);
    figure.report(verdict(run, { alpha, beta }, settings), [
      ["plain", labels.plainAt, "", result(plain, labels)],
      ["momentum", labels.momentum, "step spoiler", result(run, labels)],
    ]);
  }
}
