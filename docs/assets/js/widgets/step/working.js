// The rule of each part of a step, and its arithmetic with this step's numbers.

import { gradient, predict, residuals } from "../../model.js";
import { tint } from "../shared/controls.js";
import { equals, NAMES, number, operand } from "../shared/format.js";

/** @typedef {{value: number, digits: number, colour: string}} Term */

const [X, Y] = ["x", "y"].map((name) => tint("data", `<i>${name}</i>`));
const [T0, T1, T] = [...NAMES, "θ"].map((name) => tint("prediction", name));
const [DJ0, DJ1, DJ] = [...NAMES, "θ"].map((name) =>
  tint("step", `∂<i>J</i>/∂${name}`)
);
const H = tint("prediction", "<i>h</i>"), R = tint("residual", "<i>r</i>");

/** @type {Record<string, string>} */
export const RULES = {
  predict: `${H}(${X}) = ${T0} + ${T1}${X}`,
  residuals: `${R} = ${H}(${X}) − ${Y}`,
  gradient: `${DJ0} = Σ${R} / <i>m</i>, &ensp;${DJ1} = Σ${R}${X} / <i>m</i>`,
  update: `${T} ← ${T} − ${tint("step", "α")} ${DJ}`,
};

/** @type {(values: number[], digits: number, colour: string) => Term[]} */
const terms = (values, digits, colour) =>
  values.map((value) => ({ value, digits, colour }));

/**
 * One line of arithmetic, in which each # of the pattern takes an operand.
 * Its = becomes ≈ if a number had to be rounded.
 * @type {(name: string, pattern: string, operands: Term[], result: Term) => string}
 */
function line(name, pattern, operands, result) {
  const sign = equals(...[...operands, result].map((t) => [t.value, t.digits]));
  const texts = operands.map((t) => tint(t.colour, operand(t.value, t.digits)));
  const sum = pattern.replace(/#/g, () => `${texts.shift()}`);
  const total = number(result.value, result.digits);
  return `<div class="working"><span>${name}</span> <span>${sum}
    <span class="total">${sign} <b class="spoiler ${result.colour}">${total}</b>
    </span></span></div>`;
}

/**
 * The lines of each part of the step from one θ to the next, on three houses.
 * @type {(theta: number[], next: number[], data: import("../../model.js").Data,
 *   alpha: number) => Record<string, string[]>}
 */
export function arithmetic(theta, next, data, alpha) {
  const xs = terms(data.xs, 0, "data"), ys = terms(data.ys, 0, "data");
  const before = terms(theta, 5, "prediction");
  const hs = terms(data.xs.map((x) => predict(theta, x)), 3, "prediction");
  const rs = terms(residuals(theta, data), 3, "residual");
  const products = rs.flatMap((r, i) => [r, xs[i]]), times = "#&nbsp;×&nbsp;#";
  const grad = terms(gradient(theta, data), 2, "step");
  const [rate] = terms([alpha], 5, "step"),
    after = terms(next, 5, "prediction");
  return {
    predict: xs.map((x, i) => {
      const name = `${H}(${tint("data", `${x.value}`)}) =`;
      return line(name, "# + # × #", [...before, x], hs[i]);
    }),
    residuals: rs.map((r, i) =>
      line(`${R}${tint("residual", "₁₂₃"[i])} =`, "# − #", [hs[i], ys[i]], r)
    ),
    gradient: [
      line(`${DJ0} =`, "[# + # + #] / 3", rs, grad[0]),
      line(
        `${DJ1} =`,
        `[${times} + ${times} + ${times}] / 3`,
        products,
        grad[1],
      ),
    ],
    update: [T0, T1].map((name, j) =>
      line(`${name} ←`, "# − # × #", [before[j], rate, grad[j]], after[j])
    ),
  };
}
