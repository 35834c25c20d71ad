// The HTML of a figure's read-outs.

import { fixed, NAMES, number } from "./format.js";

/**
 * Named numbers in a row. Each is [part, name, classes, text].
 * @type {(items: string[][]) => string}
 */
export const tally = (items) =>
  `<dl class="results">${
    items.map(([part, name, kind = "", text = ""]) =>
      `<div><dt class="quiet">${name}</dt>
        <dd><b class="${kind}" data-part="${part}">${text}</b></dd></div>`
    ).join("")
  }</dl>`;

/**
 * The items that say where a descent has got to.
 * @type {(visit: import("../../model.js").Visit,
 *   labels: Record<string, string>) => string[][]}
 */
export const progress = ({ step, theta, cost }, labels) => [
  ["count", labels.steps, "", number(step)],
  ["theta0", NAMES[0], "prediction spoiler", fixed(theta[0], 2)],
  ["theta1", NAMES[1], "prediction spoiler", fixed(theta[1], 2)],
  ["cost", labels.cost, "residual spoiler", number(cost)],
];
