// Lets the reader set a line: a handle and a typed number for each parameter.

import { predict } from "../../model.js";
import { input, numberField } from "./controls.js";
import { clamp, equals, NAMES, number, snap } from "./format.js";
import { handle } from "./handle.js";
import { visibleEnds } from "./houses.js";
import { ABOVE, BELOW } from "./labels.js";

/** @type {(labels: Record<string, string>) => string} */
export const equation = (labels) =>
  `<div class="equation prediction"><span><i>h</i>(<i>x</i>)
    <span data-part="sign"></span></span> ${input("theta0", labels.intercept)}
    + ${input("theta1", labels.slope)} <i>x</i></div>`;

/**
 * Return the function that shows a line, and gives its handles' labels.
 * @param {import("./plot.js").Plot} plot
 * @param {Record<string, HTMLElement>} parts With those of `equation`.
 * @param {Record<string, string>} labels With `drag`, to invite the reader.
 * @param {number[][]} ranges
 * @param {(changes: {theta: number[]}) => void} set
 */
export function lineHandles(plot, parts, labels, ranges, set) {
  let theta = [0, 0], xs = [0, 0];
  const showParameters = [labels.intercept, labels.slope].map((label, j) => {
    /** @param {number} value */
    const change = (value) =>
      set({ theta: theta.with(j, clamp(value, ranges[j])) });
    const place = handle(
      plot,
      "prediction upright",
      label,
      ([, y]) => change(j ? snap((y - theta[0]) / xs[1], 2) : snap(y, 100)),
      (right, up) => change(theta[j] + (j ? 10 : 100) * (right + up)),
    );
    const box = parts[`theta${j}`];
    const showInBox = numberField(box, ranges[j], 2, labels.range, change);
    return (/** @type {number[]} */ end) => {
      showInBox(theta[j]);
      place(end, theta[j], ranges[j], number(theta[j], 2));
      return plot.label(end, NAMES[j], "prediction name", j ? BELOW : ABOVE);
    };
  });
  return (/** @type {number[]} */ shown) => {
    theta = shown;
    // The slope's handle slides along a steep line, to stay in view.
    xs = [0, clamp(visibleEnds(plot, theta)[1][0], [6, 57])];
    const ends = xs.map((x) => plot.within([x, predict(theta, x)]));
    parts.sign.textContent = equals([theta[0], 2], [theta[1], 2]);
    const names = showParameters.map((show, j) => show(ends[j])).join("");
    if (!labels.drag) return names;
    return names + plot.label(ends[1], labels.drag, "prediction invite", ABOVE);
  };
}
