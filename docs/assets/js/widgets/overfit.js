// A polynomial's error on seen and unseen flats. One slider sets its degree or
// its penalty, and the other of the two is fixed.

import { fitPolynomial, polynomial, rmse } from "../maths/polynomial.js";
import { linkedState } from "./shared/address.js";
import { build } from "./shared/controls.js";
import { number } from "./shared/format.js";
import { across, chart, cloud, NOTE, tags, tally } from "./shared/panel.js";
import { dot, path, Plot, spoiler } from "./shared/plot.js";
import { sliderFields, sliderKey, sliderRow } from "./shared/slider.js";

/** @typedef {import("../model.js").Data} Data */
/** @typedef {{training: Data, validation: Data}} Flats With ages from -1 to 1. */
/** @typedef {{theta: number[], training: number, validation: number}} Fit */
/** @typedef {import("./shared/slider.js").Slider} Slider */
/**
 * @typedef {import("./shared/controls.js").Settings & {noise: number,
 *   prices: Record<string, number[]>, window: number[][],
 *   highestError: number, fixed: Record<string, number>,
 *   sliders: Record<string, Slider>}} Settings
 */

/** @type {("training" | "validation")[]} Also the classes of their marks. */
const SETS = ["training", "validation"];

/** @type {(settings: Settings) => string} */
const layout = ({ labels, sliders }) =>
  `${sliderRow(sliders)}
  ${chart("curve", labels.curvePicture)}${chart("errors", labels.errorPicture)}
  ${
    tally(
      SETS.map((name) => [name, labels[`${name}Error`], "residual spoiler"]),
    )
  }
  ${NOTE}`;

/**
 * The flats' ages are evenly spaced, so only their prices are sent.
 * @type {(ys: number[]) => Data}
 */
const withAges = (ys) => ({ xs: across([-1, 1], ys.length - 1), ys });

/** @type {(flats: Flats, model: Record<string, number>) => Fit} */
function fit({ training, validation }, { degree, penalty }) {
  const theta = fitPolynomial(training, degree, penalty);
  return {
    theta,
    training: rmse(theta, training),
    validation: rmse(theta, validation),
  };
}

/** @type {(plot: Plot, flats: Flats, fit: Fit, settings: Settings) => void} */
function drawCurve(plot, flats, { theta }, { labels, window }) {
  plot.window = window;
  /** @type {(u: number, price: number) => number[]} */
  const at = (u, price) => plot.toPixels([(u + 1) / 2 * window[0][1], price]);
  const [seen, unseen] = [flats.training, flats.validation]
    .map(({ xs, ys }) => xs.map((u, i) => at(u, ys[i])));
  const curve = across([-1, 1], 240).map((u) => at(u, polynomial(theta, u)));
  const backdrop = cloud(unseen, 0.22 * plot.em, "data");
  plot.axes([labels.age, labels.price], { backdrop });
  const highest = unseen.slice(550, 700).reduce((a, b) => a[1] < b[1] ? a : b);
  const named = [
    { at: seen[3], words: labels.seen, kind: "data", side: [-1, 1] },
    {
      at: highest,
      words: labels.unseen,
      kind: "data",
      side: [0, -1],
    },
  ];
  plot.draw(
    path(curve, "stroke fit prediction spoiler"),
    seen.map((point) => dot(point, 0.38 * plot.em, "mark data")).join("") +
      tags(plot, named, [curve, ...seen.map((point) => [point])]),
  );
}

/**
 * Where a value lies along the slider, whose stops are at 0, 1, 2, …
 * @type {(stops: number[], value: number) => number}
 */
function position(stops, value) {
  const i = Math.max(1, stops.findIndex((stop) => stop >= value));
  return i - (stops[i] - value) / (stops[i] - stops[i - 1]);
}

/**
 * @param {Plot} plot
 * @param {Fit[]} fits One for each stop of the slider.
 * @param {Fit} chosen
 * @param {number} value The slider's value.
 * @param {Settings} settings
 */
function drawErrors(plot, fits, chosen, value, settings) {
  const { labels, noise, highestError, sliders } = settings;
  const [{ label, stops }] = Object.values(sliders);
  const here = position(stops, value);
  plot.window = [[-0.5, stops.length - 0.5], [0, highestError]];
  plot.axes([label, labels.error], {
    xTicks: stops.flatMap((stop, i) => i % 2 ? [] : [[i, `${stop}`]]),
  });
  const floor = plot.window[0].map((x) => plot.toPixels([x, noise]));
  const cursor = plot.window[1].map((y) => plot.toPixels([here, y]));
  const curves = SETS.map((name) =>
    fits.map((each, i) => plot.toPixels([i, each[name]]))
  );
  const marks = SETS.map((name, i) => {
    const point = plot.toPixels([here, chosen[name]]);
    return path(curves[i], `stroke residual ${name}`) +
      dot(point, 0.42 * plot.em, `mark residual ${name}`);
  });
  const named = SETS.map((name, i) => (
    {
      at: curves[i][Math.floor(stops.length / 2)],
      words: labels[name],
      kind: "residual spoiler",
      side: [0, i ? -1 : 1],
    }
  ));
  plot.draw(
    "",
    path(cursor, "cursor") + path(floor, "floor") + spoiler(marks.join("")) +
      tags(plot, [
        ...named,
        { at: floor[0], words: labels.noise, kind: "muted", side: [1, 1] },
      ], [floor, ...curves]),
  );
}

/**
 * A poor fit underfits if most of its avoidable error is bias: the error that
 * the same model still makes when it is fitted to prices without noise.
 * @type {(fit: Fit, noiseless: Fit, settings: Settings) => string}
 */
function verdict({ validation }, noiseless, { labels, noise }) {
  if (validation < 1.25 * noise) return labels.good;
  const avoidable = validation ** 2 - noise ** 2;
  const bias = noiseless.validation ** 2 - noise ** 2;
  return bias > avoidable / 2 ? labels.under : labels.over;
}

/**
 * @param {HTMLElement} stage
 * @param {Settings} settings
 */
export function mount(stage, settings) {
  const { labels, sliders, prices, fixed } = settings;
  const [[key, slider]] = Object.entries(sliders);
  const { parts, announce } = build(stage, layout(settings));
  const { state, set } = linkedState(stage, {
    [key]: sliderKey(slider),
  }, render);
  const curve = new Plot(parts.curve, render);
  const errors = new Plot(parts.errors, render);
  const showSliders = sliderFields(parts, sliders, labels.range, set);
  const flats = {
    training: withAges(prices.training),
    validation: withAges(prices.validation),
  };
  const clean = { ...flats, training: withAges(prices.noiseless) };
  const fits = slider.stops.map((stop) =>
    fit(flats, { ...fixed, [key]: stop })
  );

  function render() {
    const model = { ...fixed, ...state };
    const chosen = fit(flats, model);
    drawCurve(curve, flats, chosen, settings);
    drawErrors(errors, fits, chosen, state[key], settings);
    showSliders(state);
    const told = SETS.map((name) => {
      parts[name].textContent = number(chosen[name]);
      return `${labels[`${name}Error`]} ${number(chosen[name])}`;
    });
    parts.note.textContent = verdict(chosen, fit(clean, model), settings);
    announce([...told, parts.note.textContent].join(". "));
  }
  render();
}
