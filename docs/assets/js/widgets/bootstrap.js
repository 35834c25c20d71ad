// A histogram of resampled slopes, beside the bell of their standard error.

import { bell, resample } from "../maths/statistics.js";
import { variance } from "../model.js";
import { numeric } from "./shared/address.js";
import { enable } from "./shared/controls.js";
import { createFigure } from "./shared/figure.js";
import { compact, fill, fixed, number } from "./shared/format.js";
import { visibleEnds } from "./shared/houses.js";
import { across, cloud, roundTicks } from "./shared/plot.js";

/** @typedef {import("./shared/plot.js").Plot} Plot */
/**
 * @typedef {import("./shared/controls.js").Settings & {error: number,
 *   interval: number[], most: number, slopeRange: number[]}} Settings
 */

const LINES_SHOWN = 40, BINS_INSIDE = 8;
// The pile grows until it has this many slopes, and then has the bell's area.
const FULL_PILE = 50;

/**
 * The sales in the latest resample, and the latest lines.
 * @type {(plot: Plot, lines: number[][], settings: Settings) => void}
 */
function drawSales(plot, lines, { data, theta, labels, language }) {
  const n = lines.length, latest = lines.at(-1) ?? theta;
  const rows = n ? new Set(resample(data, n - 1).rows) : data.xs.keys();
  const [, prices] = plot.window = [[0, 5900], [0, 780_000]];
  const sales = [...rows].map((i) => plot.toPixels([data.xs[i], data.ys[i]]));
  plot.axes([labels.feet, labels.dollars], {
    backdrop: cloud(sales, 3, "data faint"),
    yTicks: roundTicks(prices, 4).map(([y]) => [y, compact(y, language)]),
  });
  for (const line of lines.slice(-LINES_SHOWN, -1)) {
    plot.shape(visibleEnds(plot, line), "thin faint prediction spoiler");
  }
  plot.line(visibleEnds(plot, latest), "stroke prediction fit");
  const fields = { number: n, slope: fixed(latest[1], 1) };
  const title = fill(n ? labels.resample : labels.original, fields);
  plot.label([0, 750_000], title, "prediction");
}

/**
 * The histogram of the slopes. The interval's ends lie between its bars.
 * @type {(plot: Plot, slopes: number[], interval: number[]) => void}
 */
function drawBars(plot, slopes, [low, high]) {
  const width = (high - low) / BINS_INSIDE;
  const bins = slopes.map((slope) => Math.floor((slope - low) / width));
  const area = Math.max(slopes.length, FULL_PILE) * width;
  for (const k of new Set(bins)) {
    const count = bins.filter((bin) => bin === k).length;
    const x = low + k * width, y = count / area;
    const corners = [[x, 0], [x, y], [x + width, y], [x + width, 0]];
    const outside = 0 <= k && k < BINS_INSIDE ? "" : "outside";
    plot.line(corners, `bar prediction spoiler ${outside}`);
  }
}

/** @type {(plot: Plot, slopes: number[], settings: Settings) => void} */
function drawPile(plot, slopes, settings) {
  const { labels, theta: [, slope], error, slopeRange, interval } = settings;
  /** @param {number} x */
  const onBell = (x) => [x, bell(x, slope, error)];
  const [low, high] = interval, top = 1.05 * bell(slope, slope, error);
  plot.window = [slopeRange, [0, 1.12 * top]];
  plot.axes([labels.slopeAxis, ""], { yTicks: [] });
  plot.shape([[low, 0], [low, top], [high, top], [high, 0]], "shade muted");
  drawBars(plot, slopes, interval);
  plot.line(across(slopeRange, 160).map(onBell), "stroke");
  plot.label([slope, top], labels.interval, "muted", "n");
  plot.label(onBell(slope + error), labels.formula);
  if (!slopes.length) return;
  plot.label([low - error, 0.4 * top], labels.pile, "prediction spoiler", "w");
}

/** @type {(stage: HTMLElement, settings: Settings) => void} */
export function mount(stage, settings) {
  const { data, most, labels, interval: [low, high] } = settings;
  const keys = { resamples: numeric(0, [0, most]) };
  const figure = createFigure(stage, settings, keys, render);
  const { state, set } = figure;
  const sales = figure.addPlot("sales"), pile = figure.addPlot("pile", 1);
  /** @type {number[][]} The line of each resample so far. */
  const lines = [];
  /** @param {number} more */
  const after = (more) => Math.min(state.resamples + more, most);
  /** @param {number[]} now */
  const rounded = ([n]) => ({ resamples: Math.round(n) });
  const pour = () => figure.glide([after(0)], [after(1000)], rounded, 2);
  const one = figure.addButton("one", () => set({ resamples: after(1) }));
  const many = figure.addButton("many", pour);

  function render() {
    const n = state.resamples;
    lines.splice(n);
    while (lines.length < n) lines.push(resample(data, lines.length).line);
    const slopes = lines.map(([, slope]) => slope);
    drawSales(sales, lines, settings);
    drawPile(pile, slopes, settings);
    const outside = slopes.filter((s) => s < low || s > high).length;
    const note = fill(n ? labels.outside : labels.ready, {
      outside: number(outside),
      count: number(n),
      percent: number(100 * outside / (n || 1)),
    });
    const found = n > 1 ? fixed(Math.sqrt(variance(slopes)), 2) : "?";
    figure.report(note, [
      ["claimed", labels.claimed, "", fixed(settings.error, 2)],
      ["found", labels.found, "prediction spoiler", found],
    ]);
    for (const button of [one, many]) enable(button, n < most);
  }
}
