// Drag a line through the houses, and watch the squares that make up its cost.

import { bestFit, cost, residuals } from "../model.js";
import { pair } from "./shared/address.js";
import { enable, tint } from "./shared/controls.js";
import { createFigure } from "./shared/figure.js";
import { clamp, equals, is, number, operand } from "./shared/format.js";
import {
  drawFit,
  drawHouse,
  HOUSE_WINDOW,
  labelHouses,
  THETA_RANGES,
} from "./shared/houses.js";
import { lineHandles } from "./shared/line-handles.js";

/** @typedef {import("./shared/plot.js").Plot} Plot */
/** @typedef {import("./shared/controls.js").Settings & {spare: number[][]}} Settings */

const MAX_HOUSES = 6;
const HOUSE = pair([], [[1, 60], [0, 70000]]);

/**
 * Read "area,price,area,price,…" as two or more houses.
 * @type {(text: string) => number[][] | undefined}
 */
function readHouses(text) {
  const houses = text.match(/\d+,\d+/g)?.map(HOUSE.read) ?? [];
  if (houses.length < 2 || houses.length > MAX_HOUSES) return;
  if (`${houses}` !== text) return; // it holds something else too
  if (houses.every((house) => house !== undefined)) return houses;
}

/** @type {(errors: number[]) => string} */
function costFormula(errors) {
  const squares = errors.map((r) => tint("residual", `${operand(r, 2)}²`));
  return `<i>J</i> ${equals(...errors.map((r) => [r, 2]))}
    [${squares.join(" + ")}] ÷&nbsp;(2&nbsp;×&nbsp;${errors.length})`;
}

/**
 * The square on a house's residual, on the side where the line leaves room.
 * @type {(plot: Plot, house: number[], error: number, slope: number) => void}
 */
function drawSquare(plot, [x, y], error, slope) {
  const [[left, right], [low, high]] = plot.window;
  const rise = clamp(error, [-9 * (high - low), 9 * (high - low)]);
  const pixels = Math.abs(rise) / (high - low) * plot.height;
  const side = pixels / plot.width * (right - left);
  const toRight = error * slope > 0
    ? right - x >= Math.min(side, x - left)
    : x - left < Math.min(side, right - x);
  const far = toRight ? x + side : x - side;
  const corners = [[x, y], [far, y], [far, y + rise], [x, y + rise]];
  plot.shape(corners, "square shade faint residual");
}

/** @type {(stage: HTMLElement, settings: Settings) => void} */
export function mount(stage, settings) {
  const { labels, data: { xs, ys } } = settings;
  const figure = createFigure(stage, settings, {
    theta: pair(settings.theta, THETA_RANGES),
    houses: { initial: xs.map((x, i) => [x, ys[i]]), read: readHouses },
  }, render);
  const { rows, state, set } = figure, plot = figure.addPlot("plot");
  plot.window = HOUSE_WINDOW;
  const showLine = lineHandles(plot, rows.inputs, labels, THETA_RANGES, set);
  const currentData = () => ({
    xs: state.houses.map(([x]) => x),
    ys: state.houses.map(([, y]) => y),
  });
  figure.addButton("best", () => {
    figure.glide(state.theta, bestFit(currentData()), (theta) => ({ theta }));
  });
  const add = figure.addButton("add", () => {
    const taken = state.houses.map(String);
    const house = settings.spare.find((spare) => !taken.includes(`${spare}`));
    if (!house || taken.length === MAX_HOUSES) return;
    set({ houses: [...state.houses, house] });
  });

  function render() {
    const { theta, houses } = state, data = currentData();
    const errors = residuals(theta, data);
    plot.axes([labels.area, labels.price]);
    houses.forEach((house, i) => drawSquare(plot, house, errors[i], theta[1]));
    drawFit(plot, theta, data);
    for (const house of houses) drawHouse(plot, house, "data");
    const [, rightEnd] = showLine(theta);
    plot.label(rightEnd, labels.drag, "prediction invite", "n");
    labelHouses(plot, theta, data, data.ys.map((y) => number(y)), "data");
    figure.report(costFormula(errors), [
      ["cost", labels.cost, "residual spoiler", is(cost(theta, data))],
      ["lowest", labels.lowest, "spoiler", is(cost(bestFit(data), data))],
    ]);
    enable(add, houses.length < MAX_HOUSES);
  }
}
