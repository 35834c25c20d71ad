// Resample and refit until the slopes pile up, beside the formula's claim.

import { deviation } from "../maths/averages.js";
import { bell, histogram, refit, resample } from "../maths/resampling.js";
import { linkedState, whole } from "./shared/address.js";
import { build, button, enable } from "./shared/controls.js";
import { compact, fill, fixed, number } from "./shared/format.js";
import { lineMark } from "./shared/houses.js";
import { across, chart, cloud, NOTE, tags, tally } from "./shared/panel.js";
import { dot, path, Plot, roundTicks, spoiler, text } from "./shared/plot.js";
import { animate, reducedMotion } from "./shared/timing.js";

/**
 * @typedef {import("./shared/controls.js").Settings & {
 *   error: number, interval: number[], batch: number, most: number,
 *   window: number[][], slopeRange: number[]}} Settings
 */

const LINES_KEPT = 40, BINS_INSIDE = 8;
// The pile grows until it has this many slopes, and then has the bell's area.
const FULL_PILE = 50;
const MOST_PER_FRAME = 30;

/** @type {(settings: Settings) => string} */
const layout = ({ labels, batch }) =>
  `${chart("sales", labels.salesPicture)}${chart("pile", labels.pilePicture)}
  <div class="buttons">${button("one", labels.one, "primary")}
    ${button("many", fill(labels.many, { count: number(batch) }))}
    ${button("reset", labels.reset)}</div>
  ${
    tally([
      ["claimed", labels.claimed],
      ["found", labels.found, "prediction spoiler"],
    ])
  }${NOTE}`;

/**
 * The sales in resample n, each with an area that shows how often it was
 * drawn. Before the first resample, every sale once.
 * @type {(plot: Plot, n: number, settings: Settings) => void}
 */
function drawSales(plot, n, { data: { xs, ys }, labels, window, language }) {
  plot.window = window;
  const counts = n ? resample(xs.length, n - 1) : xs.map(() => 1);
  /** @type {number[][][]} */
  const groups = [];
  counts.forEach((count, i) =>
    count && (groups[count] ??= []).push(plot.toPixels([xs[i], ys[i]]))
  );
  const backdrop = groups.map((points, count) =>
    cloud(points, 0.2 * plot.em * Math.sqrt(count), "data")
  ).join("");
  plot.axes([labels.feet, labels.dollars], {
    backdrop,
    yTicks: roundTicks(window[1], 4).map(([y]) => [y, compact(y, language)]),
  });
}

/** @type {(plot: Plot, lines: number[][], settings: Settings) => void} */
function drawLines(plot, lines, { labels, theta }) {
  const latest = lines.at(-1) ?? theta;
  const earlier = lines.slice(-LINES_KEPT, -1);
  const title = fill(lines.length ? labels.resample : labels.original, {
    number: number(lines.length),
  });
  const [x, y] = [plot.left + 0.6 * plot.em, plot.top + 0.7 * plot.em];
  const slope = fill(labels.slopeIs, { slope: fixed(latest[1], 1) });
  plot.draw(
    earlier.map((line) => lineMark(plot, line, "earlier")).join("") +
      lineMark(plot, latest),
    text([x, y], title, "halo data start") +
      text([x, y + 1.4 * plot.em], slope, "halo prediction start"),
  );
}

/**
 * The bars, and a dot on the one that the latest slope fell into. The ends of
 * the formula's interval lie between bars.
 * @type {(plot: Plot, slopes: number[], interval: number[]) => string}
 */
function bars(plot, slopes, [low, high]) {
  const width = (high - low) / BINS_INSIDE;
  const places = slopes.map((slope) => (slope - low) / width);
  const bins = histogram(places);
  const area = Math.max(slopes.length, FULL_PILE) * width;
  /** @type {(k: number, count: number) => number[]} */
  const at = (k, count) => plot.toPixels([low + k * width, count / area]);
  const latest = places.slice(-1).map(Math.floor).map((k) =>
    dot(at(k + 0.5, bins.get(k) ?? 0), 0.28 * plot.em, "mark prediction")
  );
  return [...bins].map(([k, count]) =>
    path(
      [at(k, 0), at(k, count), at(k + 1, count), at(k + 1, 0)],
      0 <= k && k < BINS_INSIDE ? "bar" : "bar outside",
    )
  ).join("") + latest.join("");
}

/** @type {(plot: Plot, slopes: number[], settings: Settings) => void} */
function drawPile(plot, slopes, settings) {
  const { labels, theta: [, slope], error, slopeRange, interval } = settings;
  const peak = bell(slope, slope, error);
  /** @type {(x: number, share: number) => number[]} */
  const at = (x, share) => plot.toPixels([x, share * peak]);
  /** @type {(x: number) => number[]} */
  const onBell = (x) => plot.toPixels([x, bell(x, slope, error)]);
  plot.window = [slopeRange, [0, 1.05 * peak]];
  plot.axes([labels.slopeAxis, ""], { yTicks: [] });
  const [low, high] = interval, curve = across(slopeRange, 160).map(onBell);
  const band = [at(low, 0), at(low, 1.05), at(high, 1.05), at(high, 0)];
  const [flank, shoulder] = [onBell(slope + error), at(low - error, 0.3)];
  const named = [
    { at: flank, words: labels.formula, kind: "", side: [1, 0] },
    { at: shoulder, words: labels.pile, kind: "prediction", side: [-1, -1] },
  ];
  plot.draw(
    path(band, "band") + spoiler(bars(plot, slopes, interval)),
    path(curve, "stroke claim") +
      text([onBell(slope)[0], 1.2 * plot.em], labels.interval, "muted") +
      tags(plot, named.slice(0, slopes.length ? 2 : 1)),
  );
}

/**
 * Write the numbers, and return all of them as one text.
 * @type {(parts: Record<string, HTMLElement>, slopes: number[],
 *   settings: Settings) => string}
 */
function report(parts, slopes, { labels, error, interval: [low, high] }) {
  const n = slopes.length;
  const outside = slopes.filter((s) => s < low || s > high).length;
  parts.claimed.textContent = fixed(error, 2);
  parts.found.textContent = n > 1 ? fixed(deviation(slopes), 2) : "?";
  parts.note.textContent = n
    ? fill(labels.outside, {
      outside: number(outside),
      count: number(n),
      percent: number(100 * outside / n),
    })
    : labels.ready;
  return `${labels.found} ${parts.found.textContent}. ${parts.note.textContent}`;
}

/**
 * How many resamples to show next, on the way to a goal: slowly at first,
 * and never so many that the page stops answering.
 * @type {(shown: number, goal: number) => number}
 */
function pace(shown, goal) {
  const more = reducedMotion() ? MOST_PER_FRAME : 1 + Math.floor(shown / 20);
  return Math.min(goal, shown + Math.min(more, MOST_PER_FRAME));
}

/**
 * @param {HTMLElement} stage
 * @param {Settings} settings
 */
export function mount(stage, settings) {
  const { data, most } = settings;
  const { parts, announce } = build(stage, layout(settings));
  const { state, set } = linkedState(
    stage,
    { resamples: whole(0, [0, most]) },
    pour,
  );
  const sales = new Plot(parts.sales, () => draw(true));
  const pile = new Plot(parts.pile, () => draw(false), 1);
  /** @type {number[][]} */
  const lines = [];
  let stopPouring = () => {};

  /** @param {number} count */
  const add = (count) =>
    set({ resamples: Math.min(state.resamples + count, most) });
  parts.one.onclick = () => add(1);
  parts.many.onclick = () => add(settings.batch);
  parts.reset.onclick = () => set({ resamples: 0 });

  function pour() {
    stopPouring();
    for (const name of ["one", "many"]) {
      enable(parts[name], state.resamples < most);
    }
    stopPouring = animate(() => {
      const next = pace(lines.length, state.resamples);
      lines.splice(next);
      while (lines.length < next) {
        lines.push(refit(data, resample(data.xs.length, lines.length)));
      }
      const busy = next < state.resamples;
      stage.ariaBusy = `${busy}`;
      draw(!busy);
      return busy;
    });
  }
  /** @param {boolean} withSales Thousands of dots are too many for each frame. */
  function draw(withSales) {
    const slopes = lines.map(([, slope]) => slope);
    if (withSales) drawSales(sales, lines.length, settings);
    drawLines(sales, lines, settings);
    drawPile(pile, slopes, settings);
    announce(report(parts, slopes, settings));
  }
  draw(true);
  pour();
}
