// Answers the figure's requests: a new table, or other columns of the last one.

import { dataOf, likelyColumns } from "./columns.js";
import { fitOf } from "./fit.js";
import { decode, parse } from "./parse.js";
import { prepared } from "./prepared.js";
import { Refusal } from "./refusal.js";

/**
 * @typedef {object} Request
 * @property {string | Blob} [source]
 * @property {number[]} [chosen]
 * @property {import("./parse.js").Limits} limits
 * @property {import("./prepared.js").Recipe} recipe
 * @property {string} unnamed The name of a column that has none.
 */
/**
 * @typedef {object} Answer
 * @property {[place: number, name: string][]} columns
 * @property {number[]} chosen
 * @property {import("./prepared.js").Prepared} [fit]
 * @property {number} [dropped]
 * @property {{message: string, fields: Refusal["fields"]}} [refusal]
 */

export class Reader {
  /** @type {import("./parse.js").Table | undefined} */
  #table;

  /** @type {(source: string | Blob, request: Request) => Promise<void>} */
  async #open(source, { limits, unnamed }) {
    this.#table = undefined;
    const isText = typeof source === "string";
    if ((isText ? source.length : source.size) > limits.megabytes * 1e6) {
      throw new Refusal("tooLarge", limits);
    }
    const text = isText
      ? source
      : decode(new Uint8Array(await source.arrayBuffer()));
    this.#table = parse(text, limits, unnamed);
  }

  /** @type {(request: Request) => Promise<Answer>} */
  async answer(request) {
    /** @type {Answer} */
    const answer = { columns: [], chosen: [] };
    try {
      if (request.source !== undefined) {
        await this.#open(request.source, request);
      }
      if (!this.#table) throw new Refusal("noColumns");
      const table = this.#table, { names, numeric, rows } = table;
      answer.columns = numeric.map((j) => [j, names[j]]);
      const chosen = answer.chosen = request.chosen ?? likelyColumns(table);
      const fit = fitOf(dataOf(table, chosen), chosen.map((j) => names[j]));
      answer.fit = prepared(fit, request.recipe);
      answer.dropped = rows.length - fit.data.xs.length;
    } catch (error) {
      const { message, fields } = error instanceof Refusal
        ? error
        : new Refusal("failed");
      answer.refusal = { message, fields };
    }
    return answer;
  }
}
