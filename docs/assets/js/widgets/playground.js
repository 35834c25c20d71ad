// Choose a learning rate and a unit of area, and watch the descent.

import { bestFit, descend, fromUnits, overshoot, toUnits } from "../model.js";
import { drawCost, drawLine, drawMap } from "./playground/pictures.js";
import { numeric, oneOf, pair } from "./shared/address.js";
import { enable } from "./shared/controls.js";
import { createFigure } from "./shared/figure.js";
import { clamp, fill, number, significant } from "./shared/format.js";
import { progress } from "./shared/panel.js";

/** @typedef {import("./playground/pictures.js").Run} Run */
/**
 * @typedef {import("./shared/controls.js").Settings &
 *   {units: Record<string, Run["units"]>}} Settings
 */

const UNITS = ["pyeong", "m2", "standard"];
const START_RANGES = [[-1e5, 1e5], [-1e4, 1e4]];
const MAX_STEPS = 500_000;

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
  const figure = createFigure(stage, settings, {
    theta: pair(settings.theta, START_RANGES),
    units: oneOf(UNITS),
    steps: numeric(0, [0, MAX_STEPS]),
  }, render);
  const { state, set, glide, isGliding, addPlot, addButton } = figure;
  figure.addChoice("units", UNITS);
  const map = addPlot("map"), houses = addPlot("houses");
  const curve = addPlot("curve", 3.4);
  curve.element.classList.add("spoiler");

  /** @type {(steps: number) => Run} */
  function runFor(steps) {
    const units = settings.units[state.units];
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
    const stepsAt = ([power]) => ({ steps: Math.round(2 ** power - 5) });
    glide([from], [to], stepsAt, to - from);
  }
  /** @param {number} more */
  const add = (more) => set({ steps: Math.min(state.steps + more, MAX_STEPS) });
  const toggle = addButton("play", () => isGliding() ? add(0) : play());
  const one = addButton("one", () => add(1));
  const jump = addButton("jump", () => add(10_000));
  addButton("rewind", () => set({ steps: 0 }));

  function render() {
    const run = runFor(state.steps), { step } = run.last;
    drawMap(map, run, labels);
    drawLine(houses, run, labels);
    drawCost(curve, run, labels);
    const note = verdict(run, state.alpha, state.steps, settings);
    figure.report(note, progress(run.last, labels));
    toggle.textContent = isGliding() ? labels.pause : labels.play;
    const canGoOn = step === state.steps && step < MAX_STEPS;
    for (const button of [one, jump]) enable(button, canGoOn);
  }
}
