// Drag a line through the houses, and watch the squares that make up its cost.

import { bestFit, cost, residuals } from "../model.js";
import { pair, whole } from "./shared/address.js";
import { enable, tint } from "./shared/controls.js";
import { createFigure } from "./shared/figure.js";
import { clamp, equals, is, number, operand } from "./shared/format.js";
import {
  fitMarks,
  HOUSE_WINDOW,
  houseIcon,
  houseLabels,
  THETA_RANGES,
} from "./shared/houses.js";
import { equation, lineHandles } from "./shared/line-handles.js";
import { chart, NOTE, tally } from "./shared/panel.js";

/** @typedef {import("./shared/plot.js").Plot} Plot */
/** @typedef {import("./shared/controls.js").Settings & {spare: number[][]}} Settings */

const MAX_HOUSES = 6;
const HOUSE_KEYS = [whole(0, [1, 60]), whole(0, [0, 70000])];

/** @param {Settings} settings */
const layout = ({ labels }) => ({
  controls: equation(labels),
  pictures: chart("plot"),
  readouts: tally([
    ["cost", labels.cost, "residual spoiler"],
    ["lowest", labels.lowest, "spoiler"],
  ]) + NOTE,
  buttons: ["best", "add", "reset"],
});

/**
 * Read "area,price,area,price,…" as two or more houses.
 * @type {(text: string) => number[][] | undefined}
 */
function readHouses(text) {
  const values = text.split(","), houses = [];
  if (values.length < 4 || values.length > 2 * MAX_HOUSES) return;
  while (values.length) {
    const [x, y] = HOUSE_KEYS.map((key) => key.read(values.shift() ?? ""));
    if (x === undefined || y === undefined) return;
    houses.push([x, y]);
  }
  return houses;
}

/** @type {(errors: number[]) => string} */
function costFormula(errors) {
  const squares = errors.map((r) => tint("residual", `${operand(r, 2)}²`));
  return `<i>J</i> ${equals(...errors.map((r) => [r, 2]))}
    [${squares.join(" + ")}] ÷&nbsp;(2&nbsp;×&nbsp;${errors.length})`;
}

/**
 * The square on a house's residual, on the side where the line leaves room.
 * @type {(plot: Plot, house: number[], error: number, slope: number) => string}
 */
function square(plot, [x, y], error, slope) {
  const [[left, right], [low, high]] = plot.window;
  const rise = clamp(error, [-9 * (high - low), 9 * (high - low)]);
  const pixels = Math.abs(rise) / (high - low) * plot.height;
  const side = pixels / plot.width * (right - left);
  const toRight = error * slope > 0
    ? right - x >= Math.min(side, x - left)
    : x - left < Math.min(side, right - x);
  const far = toRight ? x + side : x - side;
  const corners = [[x, y], [far, y], [far, y + rise], [x, y + rise]];
  return plot.shape(corners, "square shade faint residual");
}

/** @type {(stage: HTMLElement, settings: Settings) => void} */
export function mount(stage, settings) {
  const { labels, data: { xs, ys } } = settings;
  const figure = createFigure(stage, settings, layout(settings), {
    theta: pair(settings.theta, THETA_RANGES),
    houses: { initial: xs.map((x, i) => [x, ys[i]]), read: readHouses },
  }, render);
  const { parts, state, set, update } = figure, plot = figure.addPlot("plot");
  plot.window = HOUSE_WINDOW;
  const showLine = lineHandles(plot, parts, labels, THETA_RANGES, set);
  const currentData = () => ({
    xs: state.houses.map(([x]) => x),
    ys: state.houses.map(([, y]) => y),
  });
  parts.best.onclick = () => {
    const best = bestFit(currentData());
    figure.glider.start(state.theta, best, (theta) => update({ theta }));
  };
  parts.add.onclick = () => {
    const taken = state.houses.map(String);
    const house = settings.spare.find((spare) => !taken.includes(`${spare}`));
    if (!house || taken.length === MAX_HOUSES) return;
    set({ houses: [...state.houses, house] });
  };

  function render() {
    const { theta, houses } = state, data = currentData();
    const errors = residuals(theta, data);
    const prices = data.ys.map((price) => number(price));
    plot.axes([labels.area, labels.price]);
    plot.draw(
      houses.map((house, i) => square(plot, house, errors[i], theta[1]))
        .join("") + fitMarks(plot, theta, data),
      houses.map((house) => houseIcon(plot, house, "data")).join("") +
        showLine(theta) + houseLabels(plot, theta, data, prices, "data"),
    );
    figure.write({
      cost: is(cost(theta, data)),
      lowest: is(cost(bestFit(data), data)),
    });
    parts.note.innerHTML = costFormula(errors);
    enable(parts.add, houses.length < MAX_HOUSES);
  }
}
