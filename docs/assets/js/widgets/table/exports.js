// What the reader takes away: the Python for their table, and a link to it.

/** @typedef {import("./fit.js").Fit} Fit */

/**
 * A name as a Python string, in which matplotlib sees no maths.
 * @param {string} name
 */
const literal = (name) => JSON.stringify(name.replaceAll("$", "\\$"));

/**
 * The still figure's own program, with the reader's names and numbers in it.
 * @type {(program: string, fit: Fit) => string}
 */
export function pythonFor(program, { names, data: { xs, ys } }) {
  /** @type {Record<string, unknown[]>} */
  const values = { names: names.map(literal), xs, ys };
  return program.replace(
    /^( *)(names|xs|ys) = \[.*\]$/gm,
    (_, indent, name) => {
      const items = values[name], lines = [];
      for (let i = 0; i < items.length; i += 6) {
        lines.push(items.slice(i, i + 6).join(", "));
      }
      return `${indent}${name} = [${lines.join(`,\n${indent}    `)}]`;
    },
  );
}

/**
 * An address with the two chosen columns after its #, which is the part that
 * a browser never sends to a server.
 * @param {Fit} fit
 */
export function linkTo({ names, data: { xs, ys } }) {
  const header = names.map((name) => `"${name.replaceAll('"', '""')}"`);
  const table = [header, ...xs.map((x, i) => [x, ys[i]])].join("\n");
  const hash = `${new URLSearchParams({ table, clean: "1" })}`.replaceAll(
    "%2C",
    ",",
  );
  return Object.assign(new URL(location.href), { hash }).href;
}

/**
 * What follows the # of the address, or the figure's data-state.
 * @param {HTMLElement} figure
 */
export const linked = (figure) =>
  new URLSearchParams(figure.dataset.state ?? location.hash.slice(1));
