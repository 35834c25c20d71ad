// Writes numbers as a reader expects them, with ≈ where they are rounded.

export const NAMES = ["θ₀", "θ₁"];

const HUGE = 1e10;

/** @type {(exponent: number | string) => string} */
export const powerOfTen = (exponent) =>
  "10" + `${+exponent}`.replace(/./g, (c) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[+c] ?? "⁻");

/**
 * From `least` to `most` decimals, with commas and a real minus sign.
 * @type {(value: number, most?: number, least?: number) => string}
 */
export function number(value, most = 0, least = 0) {
  const size = Math.abs(value);
  const [mantissa, exponent] = size.toExponential(2).split("e");
  const style = { minimumFractionDigits: least, maximumFractionDigits: most };
  const text = size < HUGE
    ? size.toLocaleString("en", style)
    : `${mantissa}×${powerOfTen(exponent)}`;
  return (value < 0 && /[1-9]/.test(text) ? "−" : "") + text;
}

/**
 * A number of any size, to so many significant digits.
 * @type {(value: number, digits: number) => string}
 */
export function significant(value, digits) {
  const [mantissa, power] = value.toExponential(digits - 1).split("e");
  return -5 < +power && +power < 10
    ? number(value, Math.max(digits - 1 - +power, 0))
    : `${number(+mantissa, digits)}×${powerOfTen(power)}`;
}

/**
 * Text that stays text inside markup.
 * @param {string} text
 */
export const escaped = (text) =>
  text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/**
 * Exactly `digits` decimals, for a column or a read-out that should not jitter.
 * @type {(value: number, digits: number) => string}
 */
export const fixed = (value, digits) => number(value, digits, digits);

/**
 * A number to follow an operator or be squared: in brackets if it needs them.
 * @type {(value: number, digits?: number) => string}
 */
export const operand = (value, digits) =>
  number(value, digits).replace(/.*[−×].*/, "($&)");

/**
 * "=" if every [value, digits] is shown in full, or else "≈".
 * @type {(...shown: number[][]) => string}
 */
export const equals = (...shown) =>
  shown.every(([value, digits = 0]) =>
      Math.abs(value) < HUGE && Math.abs(value - +value.toFixed(digits)) < 1e-9
    )
    ? "="
    : "≈";

/**
 * As in "= 500,000" or "≈ 333.33".
 * @type {(value: number, digits?: number) => string}
 */
export const is = (value, digits = 0) =>
  `${equals([value, digits])} ${number(value, digits)}`;

/**
 * As in "340M" or "3.4억".
 * @type {(value: number, language: string) => string}
 */
export const compact = (value, language) =>
  (value || 0).toLocaleString(language, {
    notation: "compact",
    maximumSignificantDigits: 3,
  }).replace("-", "−");

/** @type {(label: string, fields: Record<string, unknown>) => string} */
export const fill = (label, fields) =>
  label.replace(/{(\w+)}/g, (_, name) => `${fields[name]}`);

/** @type {(value: number, range: number[]) => number} */
export const clamp = (value, [low, high]) =>
  Math.min(Math.max(value, low), high);

/** @type {(value: number, grain: number) => number} */
export const snap = (value, grain) => Math.round(value / grain) * grain;
