// A fit with all that its buttons give, so that the worker does the slow part.

import { descentOf } from "./descent.js";
import { pythonFor } from "./exports.js";

/** @typedef {{program: string, maxSteps: number}} Recipe */
/** @typedef {ReturnType<typeof prepared>} Prepared */

/**
 * @param {import("./fit.js").Fit} fit
 * @param {Recipe} recipe
 */
export const prepared = (fit, { program, maxSteps }) => ({
  ...fit,
  python: pythonFor(program, fit),
  raw: descentOf(fit, false, maxSteps),
  standardised: descentOf(fit, true, maxSteps),
});
