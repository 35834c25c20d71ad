// Exports the user's table: as a Python program, and as a link.

/** @typedef {import("./fit.js").Fit} Fit */

/**
 * Return a name as a Python string, with $ escaped for matplotlib.
 * @param {string} name
 */
const literal = (name) => JSON.stringify(name.replaceAll("$", "\\$"));

/**
 * Return the static figure's program, with the user's names and numbers in it.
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
 * Return a URL with the two chosen columns after its #, which is the part that
 * a browser never sends to a server.
 * @param {Fit} fit
 */
export function linkTo({ names, data: { xs, ys } }) {
  const header = names.map((name) => `"${name.replaceAll('"', '""')}"`);
  const table = [header, ...xs.map((x, i) => [x, ys[i]])].join("\n");
  const parameters = new URLSearchParams({ table, clean: "1" });
  const hash = parameters.toString().replaceAll("%2C", ",");
  return Object.assign(new URL(location.href), { hash }).href;
}

/**
 * Return the parameters after the URL's #, or in the figure's data-state.
 * @param {HTMLElement} figure
 */
export const linkParameters = (figure) =>
  new URLSearchParams(figure.dataset.state ?? location.hash.slice(1));
