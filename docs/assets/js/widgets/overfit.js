// A polynomial's error on seen and unseen flats. One slider sets its degree or
// its penalty, and the other of the two is fixed.

import { fitPolynomial, polynomial, rmse } from "../maths/polynomial.js";
import { createFigure } from "./shared/figure.js";
import { number } from "./shared/format.js";
import { across, cloud } from "./shared/plot.js";

/** @typedef {import("./shared/plot.js").Plot} Plot */
/** @typedef {{theta: number[], training: number, validation: number}} Fit */
/**
 * @typedef {import("./shared/controls.js").Settings & {noise: number,
 *   prices: Record<string, number[]>, oldest: number,
 *   fixed: Record<string, number>}} Settings
 */

/**
 * The flats' ages are evenly spaced, and are fitted as if from -1 to 1.
 * @type {(ys: number[]) => import("../model.js").Data}
 */
const withAges = (ys) => ({ xs: across([-1, 1], ys.length - 1), ys });

/** @type {(prices: Settings["prices"], model: Record<string, number>) => Fit} */
function fit({ training, validation }, { degree, penalty }) {
  const theta = fitPolynomial(withAges(training), degree, penalty);
  return {
    theta,
    training: rmse(theta, withAges(training)),
    validation: rmse(theta, withAges(validation)),
  };
}

/** @type {(plot: Plot, fit: Fit, settings: Settings) => void} */
function drawCurve(plot, { theta }, { labels, prices, oldest }) {
  /** @param {number[]} ys */
  const byAge = (ys) =>
    across([0, oldest], ys.length - 1).map((x, i) => [x, ys[i]]);
  const seen = byAge(prices.training), unseen = byAge(prices.validation);
  const curve = byAge(across([-1, 1], 240).map((x) => polynomial(theta, x)));
  plot.window = [[0, oldest], [25000, 58000]];
  plot.axes([labels.age, labels.price], {
    backdrop: cloud(unseen.map((flat) => plot.toPixels(flat)), 3, "data faint"),
  });
  plot.line(curve, "stroke fit prediction spoiler");
  for (const flat of seen) plot.dot(flat, "data");
  // The cloud is a U, with free room inside it and beneath it.
  plot.label([22, 46500], labels.unseen, "data", "n");
  const beneath = seen[6].with(1, 33500);
  plot.shape([seen[6], beneath], "thin data");
  plot.label(beneath, labels.seen, "data", "s");
}

/**
 * Both errors at every stop of the slider, and at its present value.
 * @type {(plot: Plot, fits: Fit[], chosen: Fit, value: number,
 *   settings: Settings) => void}
 */
function drawErrors(plot, fits, chosen, value, { labels, noise, sliders }) {
  const [{ label, stops }] = Object.values(sliders);
  // The stops are drawn at 0, 1, 2, …, and a typed value lies between two.
  const next = Math.max(1, stops.findIndex((stop) => stop >= value));
  const x = next - (stops[next] - value) / (stops[next] - stops[next - 1]);
  plot.window = [[-0.5, stops.length - 0.5], [0, 5800]];
  plot.axes([label, labels.error], {
    xTicks: stops.flatMap((stop, i) => i % 2 ? [] : [[i, `${stop}`]]),
  });
  const floor = plot.window[0].map((end) => [end, noise]);
  const seen = fits.map(({ training }, i) => [i, training]);
  const unseen = fits.map(({ validation }, i) => [i, validation]);
  const middle = Math.floor(stops.length / 2), kind = "residual spoiler";
  plot.line(floor, "dotted muted");
  plot.line(seen, `stroke ${kind}`);
  plot.line(unseen, `stroke dashed ${kind}`);
  plot.dot([x, chosen.training], kind);
  plot.dot([x, chosen.validation], `hollow ${kind}`);
  plot.label(seen[middle], labels.training, kind, "s");
  plot.label(unseen[middle], labels.validation, kind, "n");
  plot.label(floor[0], labels.noise, "muted", "se");
}

/**
 * A poor fit overfits if it follows its own flats more closely than the best does.
 * @type {(fit: Fit, fits: Fit[], settings: Settings) => string}
 */
function verdict({ training, validation }, fits, { labels, noise }) {
  if (validation < 1.25 * noise) return labels.good;
  const [best] = fits.toSorted((a, b) => a.validation - b.validation);
  return training < best.training ? labels.over : labels.under;
}

/** @type {(stage: HTMLElement, settings: Settings) => void} */
export function mount(stage, settings) {
  const { labels, sliders, prices, fixed } = settings;
  const [[key, { stops }]] = Object.entries(sliders);
  const figure = createFigure(stage, settings, {}, render);
  const curve = figure.addPlot("curve"), errors = figure.addPlot("errors");
  const fits = stops.map((stop) => fit(prices, { ...fixed, [key]: stop }));

  function render() {
    const chosen = fit(prices, { ...fixed, ...figure.state });
    const { training, validation } = chosen, kind = "residual spoiler";
    drawCurve(curve, chosen, settings);
    drawErrors(errors, fits, chosen, figure.state[key], settings);
    figure.report(verdict(chosen, fits, settings), [
      ["training", labels.trainingError, kind, number(training)],
      ["validation", labels.validationError, kind, number(validation)],
    ]);
  }
}
