// Choose a start, a learning rate and a unit, and watch the descent.

import { bestFit, descend, fromUnits, overshoot, toUnits } from "../model.js";
import {
  drawCurve,
  drawLine,
  drawMap,
  mapWindow,
} from "./playground/charts.js";
import { Player, playerMarkup } from "./playground/player.js";
import { rateField } from "./playground/rate.js";
import { linkedState, oneOf, pair, whole } from "./shared/address.js";
import { build, button, choice, choiceField } from "./shared/controls.js";
import { thetaText } from "./shared/cost-map.js";
import {
  clamp,
  fill,
  fixed,
  is,
  NAMES,
  number,
  snap,
} from "./shared/format.js";
import { handle } from "./shared/handle.js";
import { tally } from "./shared/panel.js";
import { Plot } from "./shared/plot.js";
import { sliderKey, sliderRow } from "./shared/slider.js";

/** @typedef {import("./playground/charts.js").Run} Run */
/** @typedef {import("./playground/charts.js").Units} Units */
/** @typedef {{theta: number[], alpha: number, units: string, steps: number}} State */
/**
 * @typedef {import("./playground/player.js").Settings &
 *   import("./playground/rate.js").Settings & {units: Units[]}} Settings
 */

const START_RANGES = [[-1e5, 1e5], [-1e4, 1e4]];

/** @param {Settings} settings */
function markup(settings) {
  const { labels, alpha } = settings;
  const options = settings.units.map(({ key, name }) => [key, name]);
  const values = [labels.stepColumn, ...NAMES, labels.cost]
    .map((name, i) => [`value${i}`, name]);
  return `${sliderRow({ alpha })}${choice("units", labels.units, options)}
    <div class="chart map" data-part="map"></div>
    <div class="chart houses" data-part="houses"></div>
    <div class="chart curve spoiler" data-part="curve"></div>
    <div class="buttons">${playerMarkup(settings)}
      ${button("reset", labels.reset)}</div>
    <div class="readout">${tally(values)}</div>
    <div class="note spoiler" data-part="verdict"></div>`;
}

/**
 * Returns the function that gives a state's run. While only the number of
 * steps changes, each run goes on from the one before.
 * @type {(settings: Settings) => (state: State) => Run}
 */
function runner(settings) {
  /** @type {Record<string, Run["visits"]>} */
  let latest = {};
  return ({ theta, alpha, units: chosen, steps }) => {
    const [units] = settings.units.filter(({ key }) => key === chosen);
    const data = { xs: units.xs, ys: settings.data.ys };
    const first = toUnits(theta, units), best = bestFit(data);
    const name = `${theta} ${alpha} ${chosen}`;
    const descent = descend(first, data, alpha, steps, units, latest[name]);
    latest = { [name]: descent.visits };
    return { ...descent, units, data, first, best };
  };
}

/**
 * Enough decimals that 0.004 is not shown as 0.
 * @param {number} size
 */
const decimalsFor = (size) => clamp(1 - Math.floor(Math.log10(size)), [0, 9]);

/**
 * What is happening, as a kind and a sentence.
 * @type {(run: Run, state: State, settings: Settings) => string[]}
 */
function verdict({ last, arrival, best, units }, { alpha, steps }, settings) {
  const { labels, maxSteps } = settings, factor = overshoot(alpha, units.limit);
  let kind = steps ? "going" : "ready";
  if (Math.abs(factor - 1) < 1e-12) kind = "bouncing";
  else if (factor > 1) kind = last.step < steps ? "overflow" : "diverging";
  else if (arrival !== null) kind = "arrived";
  const [gap0, gap1] = fromUnits(last.theta.map((t, j) => t - best[j]), units)
    .map(Math.abs).map((gap) => number(gap, decimalsFor(gap)));
  const sentence = fill(labels[kind], {
    gap0,
    gap1,
    steps: number(arrival ?? 0),
    factor: number(factor, decimalsFor(Math.abs(factor - 1)) || 1),
  });
  const capped = fill(labels.capped, { steps: number(maxSteps) });
  return [kind, last.step === maxSteps ? `${sentence} ${capped}` : sentence];
}

/**
 * Write the numbers and the verdict, and return them as words.
 * @type {(parts: Record<string, HTMLElement>, run: Run, state: State,
 *   settings: Settings) => string}
 */
function report(parts, run, state, settings) {
  const { step, theta, cost } = run.last, { labels } = settings;
  const values = [number(step), ...theta.map((t) => fixed(t, 2)), number(cost)];
  values.forEach((value, i) => {
    parts[`value${i}`].textContent = value;
    parts[`value${i}`].classList.toggle("spoiler", i > 0);
  });
  const [kind, sentence] = verdict(run, state, settings);
  parts.verdict.dataset.kind = kind;
  parts.verdict.textContent = sentence;
  return `${labels.stepColumn} ${values[0]}, ${thetaText(theta)}, ` +
    `${labels.cost} ${is(cost)}. ${sentence}`;
}

/**
 * The starting point, which is reported in pyeong whatever the map's units.
 * Returns the function that shows a run's.
 * @type {(map: Plot, label: string, accept: (theta: number[]) => void) =>
 *   (run: Run) => void}
 */
function startHandle(map, label, accept) {
  /** @type {Run} */
  let shown;
  /** @param {number[]} point */
  function move(point) {
    const theta = fromUnits(map.within(point), shown.units);
    accept(theta.map((t, j) => clamp(snap(t, 1), START_RANGES[j])));
  }
  /** @param {number[]} ways */
  function nudge(...ways) {
    const strides = map.window.map(([low, high]) => (high - low) / 72);
    move(shown.first.map((t, j) => t + ways[j] * strides[j]));
  }
  map.on("click", move);
  const { place } = handle(map, "knob step", label, move, nudge);
  return (run) => {
    shown = run;
    place(run.first, run.first[1], map.window[1], thetaText(run.first));
  };
}

/** @type {(stage: HTMLElement, settings: Settings) => void} */
export function mount(stage, settings) {
  const { labels } = settings, runOf = runner(settings);
  const { parts, announce } = build(stage, markup(settings));
  const { state, defaults, set } = linkedState(stage, {
    theta: pair(settings.theta, START_RANGES),
    alpha: sliderKey(settings.alpha),
    units: oneOf(settings.units.map(({ key }) => key)),
    steps: whole(0, [0, settings.maxSteps]),
  }, render);
  const [map, houses, curve] = ["map", "houses", "curve"].map((name) =>
    new Plot(parts[name], render)
  );
  let framed = state.theta; // the map holds still while the start is dragged
  const player = new Player(parts, settings, (steps) => set({ steps }));
  const showStart = startHandle(
    map,
    labels.startPoint,
    (theta) => set({ theta }),
  );
  const showRate = rateField(parts, settings, set);
  const showUnits = choiceField(parts.units, (units) => {
    framed = state.theta;
    set({ units });
  });
  parts.reset.onclick = () => {
    player.pauseAt(0);
    framed = defaults.theta;
    set(defaults);
  };

  function render() {
    const run = runOf(state), { units, best } = run;
    map.window = mapWindow(map, units, best, toUnits(framed, units));
    drawMap(map, run, settings);
    drawLine(houses, run, settings);
    drawCurve(curve, run, settings);
    showStart(run);
    showRate(state.alpha, units.limit);
    showUnits(state.units);
    player.show(state.steps, run);
    const words = report(parts, run, state, settings);
    announce(player.playing ? labels.play : words);
  }
  render();
}
