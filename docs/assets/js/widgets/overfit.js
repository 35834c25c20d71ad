// A polynomial's error on seen and unseen flats. One slider sets its degree or
// its penalty, and the other of the two is fixed.

import { fitPolynomial, polynomial, rmse } from "../maths/polynomial.js";
import { sliderKey } from "./shared/controls.js";
import { createFigure } from "./shared/figure.js";
import { number } from "./shared/format.js";
import { ABOVE, BELOW } from "./shared/labels.js";
import { chart, NOTE, tally } from "./shared/panel.js";
import { across } from "./shared/plot.js";

/** @typedef {import("./shared/plot.js").Plot} Plot */
/** @typedef {{theta: number[], training: number, validation: number}} Fit */
/**
 * @typedef {import("./shared/controls.js").Settings & {noise: number,
 *   prices: Record<string, number[]>, oldest: number,
 *   fixed: Record<string, number>}} Settings
 */

/** @param {Settings} settings */
const layout = ({ labels }) => ({
  pictures: chart("curve", labels.curvePicture) +
    chart("errors", labels.errorPicture),
  readouts: tally([
    ["training", labels.trainingError, "residual spoiler"],
    ["validation", labels.validationError, "residual spoiler"],
  ]) + NOTE,
});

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
  const highest = unseen.slice(550, 700).reduce((a, b) => a[1] > b[1] ? a : b);
  plot.window = [[0, oldest], [25000, 58000]];
  plot.axes([labels.age, labels.price], {
    backdrop: plot.cloud(unseen, 3, "data faint"),
  });
  plot.draw(
    plot.line(curve, "stroke fit prediction spoiler"),
    seen.map((flat) => plot.dot(flat, "data")).join("") +
      plot.label(seen[3], labels.seen, "data", [-1, 1]) +
      plot.label(highest, labels.unseen, "data", ABOVE),
  );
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
  plot.draw(
    "",
    plot.shape(plot.window[1].map((y) => [x, y]), "thin faint prediction") +
      plot.line(floor, "dotted muted") + plot.line(seen, `stroke ${kind}`) +
      plot.line(unseen, `stroke dashed ${kind}`) +
      plot.dot([x, chosen.training], kind) +
      plot.dot([x, chosen.validation], `hollow ${kind}`) +
      plot.label(seen[middle], labels.training, kind, BELOW) +
      plot.label(unseen[middle], labels.validation, kind, ABOVE) +
      plot.label(floor[0], labels.noise, "muted", [1, 1]),
  );
}

/**
 * A poor fit underfits if most of its avoidable error is bias: the error that
 * the same model still makes when it is fitted to prices without noise.
 * @type {(fit: Fit, model: Record<string, number>, settings: Settings) => string}
 */
function verdict({ validation }, model, { labels, noise, prices }) {
  if (validation < 1.25 * noise) return labels.good;
  const noiseless = fit({ ...prices, training: prices.noiseless }, model);
  const avoidable = validation ** 2 - noise ** 2;
  const bias = noiseless.validation ** 2 - noise ** 2;
  return bias > avoidable / 2 ? labels.under : labels.over;
}

/** @type {(stage: HTMLElement, settings: Settings) => void} */
export function mount(stage, settings) {
  const { sliders, prices, fixed } = settings;
  const [[key, slider]] = Object.entries(sliders);
  const figure = createFigure(stage, settings, layout(settings), {
    [key]: sliderKey(slider),
  }, render);
  const curve = figure.addPlot("curve"), errors = figure.addPlot("errors");
  const fits = slider.stops.map((stop) =>
    fit(prices, { ...fixed, [key]: stop })
  );

  function render() {
    const model = { ...fixed, ...figure.state }, chosen = fit(prices, model);
    drawCurve(curve, chosen, settings);
    drawErrors(errors, fits, chosen, model[key], settings);
    figure.write({
      training: number(chosen.training),
      validation: number(chosen.validation),
      note: verdict(chosen, model, settings),
    });
  }
}
