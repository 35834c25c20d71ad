// A polynomial's degree and penalty, and its error on seen and unseen flats.

import { fitPolynomial, polynomial, rmse } from "../maths/polynomial.js";
import { linkedState } from "./shared/address.js";
import { build } from "./shared/controls.js";
import { number } from "./shared/format.js";
import { across, chart, cloud, NOTE, tags, tally } from "./shared/panel.js";
import { dot, path, Plot, spoiler } from "./shared/plot.js";
import { sliderFields, sliderKey, sliderRow } from "./shared/slider.js";

/** @typedef {import("../model.js").Data} Data */
/** @typedef {{training: Data, validation: Data}} Flats With ages from -1 to 1. */
/**
 * @typedef {{degree: number, theta: number[], training: number,
 *   validation: number}} Fit
 */
/**
 * @typedef {import("./shared/controls.js").Settings & {noise: number,
 *   prices: {training: number[], validation: number[]}, window: number[][],
 *   highestError: number,
 *   sliders: Record<string, import("./shared/slider.js").Slider>}} Settings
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

/** @type {(flats: Flats, degree: number, penalty: number) => Fit} */
function fit({ training, validation }, degree, penalty) {
  const theta = fitPolynomial(training, degree, penalty);
  return {
    degree,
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

/** @type {(plot: Plot, fits: Fit[], chosen: Fit, settings: Settings) => void} */
function drawErrors(plot, fits, chosen, { labels, noise, highestError }) {
  plot.window = [[0.5, fits.length + 0.5], [0, highestError]];
  plot.axes([labels.degree, labels.error], {
    xTicks: fits.filter(({ degree }) => degree % 2)
      .map(({ degree }) => [degree, `${degree}`]),
  });
  const floor = plot.window[0].map((x) => plot.toPixels([x, noise]));
  const cursor = plot.window[1].map((y) => plot.toPixels([chosen.degree, y]));
  const curves = SETS.map((name) =>
    fits.map((each) => plot.toPixels([each.degree, each[name]]))
  );
  const marks = SETS.map((name, i) =>
    path(curves[i], `stroke residual ${name}`) +
    dot(curves[i][chosen.degree - 1], 0.42 * plot.em, `mark residual ${name}`)
  );
  const named = SETS.map((name, i) => (
    {
      at: curves[i][6],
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
 * A curve that misses its own flats by more than the noise is too stiff. One
 * that is well under the noise there, but over it elsewhere, has learnt it.
 * @type {(fit: Fit, settings: Settings) => string}
 */
function verdict({ training, validation }, { labels, noise }) {
  if (validation < 1.25 * noise) return labels.good;
  return training > noise ? labels.under : labels.over;
}

/**
 * @param {HTMLElement} stage
 * @param {Settings} settings
 */
export function mount(stage, settings) {
  const { labels, sliders, prices } = settings;
  const { parts, announce } = build(stage, layout(settings));
  const { state, set } = linkedState(stage, {
    degree: sliderKey(sliders.degree),
    penalty: sliderKey(sliders.penalty),
  }, render);
  const curve = new Plot(parts.curve, render);
  const errors = new Plot(parts.errors, render);
  const showSliders = sliderFields(parts, sliders, labels.range, set);
  const flats = {
    training: withAges(prices.training),
    validation: withAges(prices.validation),
  };

  function render() {
    const fits = sliders.degree.stops.map((d) => fit(flats, d, state.penalty));
    const chosen = fits[state.degree - 1];
    drawCurve(curve, flats, chosen, settings);
    drawErrors(errors, fits, chosen, settings);
    showSliders(state);
    const told = SETS.map((name) => {
      parts[name].textContent = number(chosen[name]);
      return `${labels[`${name}Error`]} ${number(chosen[name])}`;
    });
    parts.note.textContent = verdict(chosen, settings);
    announce([...told, parts.note.textContent].join(". "));
  }
  render();
}
