// Lets the reader set a line: a handle and a typed number for each parameter.

import { predict } from "../../model.js";
import { append, input, numberField } from "./controls.js";
import { clamp, equals, NAMES, number, snap } from "./format.js";
import { handle } from "./handle.js";
import { visibleEnds } from "./houses.js";

/**
 * Add the equation and the handles, and return the function that shows a line.
 * That function returns where it put the two handles.
 * @param {import("./plot.js").Plot} plot
 * @param {HTMLElement} row Where the equation goes.
 * @param {Record<string, string>} labels
 * @param {number[][]} ranges
 * @param {(changes: {theta: number[]}) => void} set
 */
export function lineHandles(plot, row, labels, ranges, set) {
  const html = `<div class="equation prediction"><span></span>
    ${input("theta0", labels.intercept)} +
    ${input("theta1", labels.slope)} <i>x</i></div>`;
  const equation = append(row, html);
  const boxes = equation.querySelectorAll("input");
  let theta = [0, 0], xs = [0, 0];
  const showParameters = [labels.intercept, labels.slope].map((label, j) => {
    /** @param {number} value */
    const change = (value) =>
      set({ theta: theta.with(j, clamp(value, ranges[j])) });
    const place = handle(
      plot,
      "prediction",
      label,
      ([, y]) => change(j ? snap((y - theta[0]) / xs[1], 2) : snap(y, 100)),
      (right, up) => change(theta[j] + (j ? 10 : 100) * (right + up)),
    );
    const showInBox = numberField(boxes[j], ranges[j], 2, labels.range, change);
    return (/** @type {number[]} */ end) => {
      showInBox(theta[j]);
      place(end, theta[j], ranges[j], number(theta[j], 2));
      plot.label(end, NAMES[j], "prediction name", j ? "s" : "n");
    };
  });
  return (/** @type {number[]} */ shown) => {
    theta = shown;
    // The slope's handle slides along a steep line, to stay in view.
    xs = [0, clamp(visibleEnds(plot, theta)[1][0], [6, 57])];
    const ends = xs.map((x) => plot.within([x, predict(theta, x)]));
    const sign = equals([theta[0], 2], [theta[1], 2]);
    equation.children[0].innerHTML = `<i>h</i>(<i>x</i>) ${sign}`;
    showParameters.forEach((show, j) => show(ends[j]));
    return ends;
  };
}
