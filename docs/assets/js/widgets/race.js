// Momentum against plain descent, from the same first guess.

import { bestFit, descend } from "../model.js";
import { sliderKey } from "./shared/controls.js";
import { drawContours, minimumMark, trail } from "./shared/cost-map.js";
import { createFigure } from "./shared/figure.js";
import { fill, number } from "./shared/format.js";
import { BELOW } from "./shared/labels.js";
import { chart, NOTE, tally } from "./shared/panel.js";

/** @typedef {import("./shared/plot.js").Plot} Plot */
/** @typedef {ReturnType<typeof descend>} Run */
/** @typedef {{alpha: number, beta: number}} Pair */
/**
 * @typedef {import("./shared/controls.js").Settings &
 *   {plainAlpha: number, plainLimit: number, best: Pair}} Settings
 */

const MAX_STEPS = 100_000;
const MAP_WINDOW = [[1400, 5700], [920, 1140]];
const PYEONG = { shift: 0, scale: 1 };

/** @param {Settings} settings */
const layout = ({ labels, plainAlpha }) => ({
  pictures: chart("map", labels.mapPicture) + chart("time", labels.timePicture),
  readouts: tally([
    ["plain", fill(labels.plainAt, { alpha: plainAlpha })],
    ["momentum", labels.momentum, "step spoiler"],
  ]) + NOTE,
  buttons: ["best", "reset"],
});

/** @param {Run} run */
const untilArrival = ({ visits, arrival }) =>
  visits.filter(({ step }) => step <= (arrival ?? step));

/** @type {(map: Plot, runs: Run[], settings: Settings) => void} */
function drawMap(map, runs, { labels, data, theta }) {
  const [plain, fast] = runs.map((run) =>
    untilArrival(run).map((v) => v.theta)
  );
  map.window = MAP_WINDOW;
  drawContours(map, data, labels);
  map.draw(
    trail(map, plain, "muted wide") + trail(map, fast, "step spoiler"),
    map.dot(theta, "hollow") + map.label(theta, labels.start, "", BELOW) +
      minimumMark(map, data, labels.minimum),
  );
}

/**
 * The intercept against the logarithm of the step.
 * @type {(plot: Plot, runs: Run[], settings: Settings) => void}
 */
function drawTime(plot, runs, { labels, data }) {
  const [plain, fast] = runs.map((run) =>
    untilArrival(run).map((
      { step, theta },
    ) => [Math.log10(step || 1), theta[0]])
  );
  plot.window = [[0, Math.log10(MAX_STEPS)], MAP_WINDOW[0]];
  plot.axes([labels.logSteps, labels.intercept], {
    xTicks: [0, 2, 4].map((power) => [power, number(10 ** power)]),
  });
  const finish = plot.window[0].map((x) => [x, bestFit(data)[0]]);
  /** @type {(curve: number[][], level: number) => number[]} */
  const firstBelow = (curve, level) =>
    plot.within(curve.find(([, y]) => y < level) ?? curve[0]);
  plot.draw(
    plot.line(finish, "dotted muted") + trail(plot, plain, "muted wide") +
      trail(plot, fast, "step spoiler"),
    plot.label(finish[0], labels.bestValue, "muted", [1, 1]) +
      plot.label(firstBelow(plain, 4950), labels.plain, "muted", [1, -1]) +
      plot.label(firstBelow(fast, 4200), labels.momentum, "step spoiler", [
        -1,
        1,
      ]),
  );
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
  const { labels, sliders, theta, data } = settings;
  const figure = createFigure(stage, settings, layout(settings), {
    alpha: sliderKey(sliders.alpha),
    beta: sliderKey(sliders.beta),
  }, render);
  const map = figure.addPlot("map"), time = figure.addPlot("time");
  const plain = descend(theta, data, settings.plainAlpha, MAX_STEPS, PYEONG);
  figure.parts.best.onclick = () => figure.set(settings.best);

  function render() {
    const { alpha, beta } = figure.state;
    const run = descend(theta, data, alpha, MAX_STEPS, PYEONG, beta);
    drawMap(map, [plain, run], settings);
    drawTime(time, [plain, run], settings);
    figure.write({
      plain: result(plain, labels),
      momentum: result(run, labels),
      note: verdict(run, { alpha, beta }, settings),
    });
  }
}
