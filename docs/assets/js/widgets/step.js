// The first steps of the descent, a part at a time: formula, code and picture.

import { cost, stepDown } from "../model.js";
import { oneOf, whole } from "./shared/address.js";
import { choice, enable } from "./shared/controls.js";
import { createFigure } from "./shared/figure.js";
import { fixed, NAMES, number } from "./shared/format.js";
import { chart, tally } from "./shared/panel.js";
import { drawPath, drawPredictions, drawResiduals } from "./step/pictures.js";
import { formula } from "./step/working.js";

/**
 * @typedef {import("./shared/controls.js").Settings &
 *   {alpha: number, code: Record<string, string[]>}} Settings
 */

const PARTS = ["predict", "residuals", "gradient", "update"];
const STEPS = 10;

/** @param {Settings} settings */
const layout = ({ labels }) => ({
  controls: choice("part", labels.part, PARTS.map((p) => [p, labels[p]])),
  pictures: `<div class="arithmetic"><div data-part="working"></div>
    <div class="code" data-part="code"></div></div>${chart("plot")}`,
  readouts: tally([
    ["count", labels.steps],
    ["theta0", NAMES[0], "prediction spoiler"],
    ["theta1", NAMES[1], "prediction spoiler"],
    ["cost", labels.cost, "residual spoiler"],
  ]),
  buttons: ["back", "next"],
  primary: "next",
});

/** @type {(stage: HTMLElement, settings: Settings) => void} */
export function mount(stage, settings) {
  const { data, alpha } = settings, thetas = [settings.theta];
  for (let i = 0; i < STEPS; i++) thetas.push(stepDown(thetas[i], data, alpha));
  const figure = createFigure(stage, settings, layout(settings), {
    step: whole(1, [1, STEPS]),
    part: oneOf(PARTS),
  }, render);
  const { parts, state, set } = figure, plot = figure.addPlot("plot");

  /** How many parts have gone by, in all steps. */
  const position = () => 4 * (state.step - 1) + PARTS.indexOf(state.part);
  /** @param {number} to */
  function go(to) {
    if (to < 0 || to >= 4 * STEPS) return;
    set({ step: 1 + Math.floor(to / 4), part: PARTS[to % 4] });
  }
  parts.back.onclick = () => go(position() - 1);
  parts.next.onclick = () => go(position() + 1);

  function render() {
    const { step, part } = state, theta = thetas[step - 1];
    const done = part === "update" ? step : step - 1;
    parts.working.innerHTML = formula(position() % 4, theta, data, alpha);
    if (part === "predict") drawPredictions(plot, theta, settings);
    else if (part === "residuals") drawResiduals(plot, theta, settings);
    else drawPath(plot, thetas, done, part === "update", settings);
    figure.write({
      code: settings.code[part].join("\n"),
      count: `${done}`,
      theta0: fixed(thetas[done][0], 2),
      theta1: fixed(thetas[done][1], 2),
      cost: number(cost(thetas[done], data)),
    });
    enable(parts.back, position() > 0);
    enable(parts.next, position() < 4 * STEPS - 1);
  }
}
