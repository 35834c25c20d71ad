// Resample and refit until the slopes pile up, beside the formula's claim.

import { deviation } from "../maths/averages.js";
import { bell, histogram, refit, resample } from "../maths/resampling.js";
import { whole } from "./shared/address.js";
import { enable } from "./shared/controls.js";
import { createFigure } from "./shared/figure.js";
import { compact, fill, fixed, number } from "./shared/format.js";
import { lineMark } from "./shared/houses.js";
import { chart, NOTE, tally } from "./shared/panel.js";
import { across, roundTicks } from "./shared/plot.js";

/** @typedef {import("./shared/plot.js").Plot} Plot */
/**
 * @typedef {import("./shared/controls.js").Settings & {error: number,
 *   interval: number[], most: number, slopeRange: number[]}} Settings
 */

const LINES_SHOWN = 40, BINS_INSIDE = 8;
// The pile grows until it has this many slopes, and then has the bell's area.
const FULL_PILE = 50;

/** @param {Settings} settings */
const layout = ({ labels }) => ({
  pictures: chart("sales", labels.salesPicture) +
    chart("pile", labels.pilePicture),
  readouts: tally([
    ["claimed", labels.claimed],
    ["found", labels.found, "prediction spoiler"],
  ]) + NOTE,
  buttons: ["one", "many", "reset"],
});

/**
 * The sales in the latest resample, and the latest lines.
 * @type {(plot: Plot, lines: number[][], settings: Settings) => void}
 */
function drawSales(plot, lines, { data: { xs, ys }, theta, labels, language }) {
  const n = lines.length, latest = lines.at(-1) ?? theta;
  const counts = n ? resample(xs.length, n - 1) : xs.map(() => 1);
  const drawn = xs.map((x, i) => [x, ys[i]]).filter((_, i) => counts[i]);
  const [, prices] = plot.window = [[0, 5900], [0, 780_000]];
  plot.axes([labels.feet, labels.dollars], {
    backdrop: plot.cloud(drawn, 3, "data faint"),
    yTicks: roundTicks(prices, 4).map(([y]) => [y, compact(y, language)]),
  });
  const earlier = lines.slice(-LINES_SHOWN, -1)
    .map((line) => lineMark(plot, line, "thin faint prediction spoiler"));
  const title = n ? fill(labels.resample, { number: n }) : labels.original;
  const slope = fill(labels.slopeIs, { slope: fixed(latest[1], 1) });
  plot.draw(
    earlier.join("") + lineMark(plot, latest),
    plot.label([0, 750_000], `${title}: ${slope}`, "prediction"),
  );
}

/**
 * The histogram of the slopes. The interval's ends lie between its bars.
 * @type {(plot: Plot, slopes: number[], interval: number[]) => string}
 */
function bars(plot, slopes, [low, high]) {
  const width = (high - low) / BINS_INSIDE;
  const bins = histogram(slopes.map((slope) => (slope - low) / width));
  const area = Math.max(slopes.length, FULL_PILE) * width;
  return [...bins].map(([k, count]) => {
    const x = low + k * width, y = count / area;
    const corners = [[x, 0], [x, y], [x + width, y], [x + width, 0]];
    const outside = 0 <= k && k < BINS_INSIDE ? "" : "outside";
    return plot.line(corners, `bar prediction spoiler ${outside}`);
  }).join("");
}

/** @type {(plot: Plot, slopes: number[], settings: Settings) => void} */
function drawPile(plot, slopes, settings) {
  const { labels, theta: [, slope], error, slopeRange, interval } = settings;
  /** @param {number} x */
  const onBell = (x) => [x, bell(x, slope, error)];
  const [low, high] = interval, top = 1.05 * bell(slope, slope, error);
  plot.window = [slopeRange, [0, 1.12 * top]];
  plot.axes([labels.slopeAxis, ""], { yTicks: [] });
  const pile = slopes.length ? labels.pile : "";
  plot.draw(
    plot.shape([[low, 0], [low, top], [high, top], [high, 0]], "shade muted") +
      bars(plot, slopes, interval),
    plot.line(across(slopeRange, 160).map(onBell), "stroke") +
      plot.label([slope, top], labels.interval, "muted", [0, -1]) +
      plot.label(onBell(slope + error), labels.formula) +
      plot.label([low - error, 0.3 * top], pile, "prediction spoiler", [
        -1,
        -1,
      ]),
  );
}

/** @type {(stage: HTMLElement, settings: Settings) => void} */
export function mount(stage, settings) {
  const { data, most, labels, interval: [low, high] } = settings;
  const figure = createFigure(stage, settings, layout(settings), {
    resamples: whole(0, [0, most]),
  }, render);
  const { parts, state, set, update } = figure;
  const sales = figure.addPlot("sales"), pile = figure.addPlot("pile", 1);
  /** @type {number[][]} The line of each resample so far. */
  const lines = [];
  /** @param {number} more */
  const after = (more) => Math.min(state.resamples + more, most);
  /** @param {number[]} now */
  const show = ([n]) => update({ resamples: Math.round(n) });
  parts.one.onclick = () => set({ resamples: after(1) });
  parts.many.onclick = () =>
    figure.glider.start([state.resamples], [after(1000)], show, 2);

  function render() {
    const n = state.resamples;
    lines.splice(n);
    while (lines.length < n) {
      lines.push(refit(data, resample(data.xs.length, lines.length)));
    }
    const slopes = lines.map(([, slope]) => slope);
    const outside = slopes.filter((s) => s < low || s > high).length;
    drawSales(sales, lines, settings);
    drawPile(pile, slopes, settings);
    figure.write({
      claimed: fixed(settings.error, 2),
      found: n > 1 ? fixed(deviation(slopes), 2) : "?",
      note: fill(n ? labels.outside : labels.ready, {
        outside: number(outside),
        count: number(n),
        percent: number(100 * outside / (n || 1)),
      }),
    });
    for (const button of [parts.one, parts.many]) enable(button, n < most);
  }
}
