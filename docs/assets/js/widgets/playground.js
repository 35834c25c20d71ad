// Choose a learning rate and a unit of area, and watch the descent.

import { bestFit, descend, fromUnits, overshoot, toUnits } from "../model.js";
import { drawCost, drawLine, drawMap } from "./playground/pictures.js";
import { oneOf, pair, whole } from "./shared/address.js";
import { choice, enable, sliderKey } from "./shared/controls.js";
import { createFigure } from "./shared/figure.js";
import {
  clamp,
  fill,
  fixed,
  NAMES,
  number,
  significant,
} from "./shared/format.js";
import { chart, NOTE, tally } from "./shared/panel.js";

/** @typedef {import("./playground/pictures.js").Run} Run */
/**
 * @typedef {import("./shared/controls.js").Settings &
 *   {units: Run["units"][]}} Settings
 */

const START_RANGES = [[-1e5, 1e5], [-1e4, 1e4]];
const MAX_STEPS = 500_000;

/** @param {Settings} settings */
function layout({ labels, units }) {
  const options = units.map(({ key, name }) => [key, name]);
  return {
    controls: choice("units", labels.units, options),
    pictures: chart("map") + chart("houses") + chart("curve"),
    readouts: tally([
      ["count", labels.steps],
      ["theta0", NAMES[0], "prediction spoiler"],
      ["theta1", NAMES[1], "prediction spoiler"],
      ["cost", labels.cost, "residual spoiler"],
    ]) + NOTE,
    buttons: ["play", "one", "jump", "rewind", "reset"],
  };
}

/**
 * Enough decimals that 0.004 is not shown as 0.
 * @param {number} size
 */
const decimalsFor = (size) => clamp(1 - Math.floor(Math.log10(size)), [0, 9]);

/**
 * Return the sentence that says what is happening.
 * @type {(run: Run, alpha: number, steps: number, settings: Settings) => string}
 */
function verdict({ last, arrival, data, units }, alpha, steps, { labels }) {
  const factor = overshoot(alpha, units.limit), best = bestFit(data);
  let kind = steps ? "going" : "ready";
  if (Math.abs(factor - 1) < 1e-12) kind = "bouncing";
  else if (factor > 1) kind = last.step < steps ? "overflow" : "diverging";
  else if (arrival !== null) kind = "arrived";
  const [gap0, gap1] = fromUnits(last.theta.map((t, j) => t - best[j]), units)
    .map(Math.abs).map((gap) => number(gap, decimalsFor(gap)));
  return fill(labels[kind], {
    gap0,
    gap1,
    limit: significant(units.limit, 4),
    steps: number(arrival ?? 0),
    factor: number(factor, decimalsFor(Math.abs(factor - 1)) || 1),
  });
}

/** @type {(stage: HTMLElement, settings: Settings) => void} */
export function mount(stage, settings) {
  const { labels } = settings;
  const figure = createFigure(stage, settings, layout(settings), {
    theta: pair(settings.theta, START_RANGES),
    alpha: sliderKey(settings.sliders.alpha),
    units: oneOf(settings.units.map(({ key }) => key)),
    steps: whole(0, [0, MAX_STEPS]),
  }, render);
  const { parts, state, set, update, glider, addPlot } = figure;
  const map = addPlot("map"), houses = addPlot("houses");
  const curve = addPlot("curve", 3.4);
  parts.curve.classList.add("spoiler");

  /** @type {(steps: number) => Run} */
  function runFor(steps) {
    const [units] = settings.units.filter(({ key }) => key === state.units);
    const data = { xs: units.xs, ys: settings.data.ys };
    const start = toUnits(state.theta, units);
    return { ...descend(start, data, state.alpha, steps, units), units, data };
  }
  /** Run until it converges or overflows: slowly at first, then ever faster. */
  function play() {
    const { arrival, last } = runFor(MAX_STEPS), end = arrival ?? last.step;
    const first = state.steps < end ? state.steps : 0;
    const [from, to] = [first, end].map((steps) => Math.log2(steps + 5));
    /** @param {number[]} now */
    const show = ([power]) => update({ steps: Math.round(2 ** power - 5) });
    glider.start([from], [to], show, to - from);
  }
  /** @param {number} more */
  const add = (more) => set({ steps: Math.min(state.steps + more, MAX_STEPS) });
  parts.play.onclick = () => glider.running ? add(0) : play();
  parts.one.onclick = () => add(1);
  parts.jump.onclick = () => add(10_000);
  parts.rewind.onclick = () => set({ steps: 0 });

  function render() {
    const run = runFor(state.steps), { step, theta, cost } = run.last;
    drawMap(map, run, labels);
    drawLine(houses, run, labels);
    drawCost(curve, run, labels);
    figure.write({
      play: glider.running ? labels.pause : labels.play,
      count: number(step),
      theta0: fixed(theta[0], 2),
      theta1: fixed(theta[1], 2),
      cost: number(cost),
      note: verdict(run, state.alpha, state.steps, settings),
    });
    const canGoOn = step === state.steps && step < MAX_STEPS;
    for (const button of [parts.one, parts.jump]) enable(button, canGoOn);
  }
}
