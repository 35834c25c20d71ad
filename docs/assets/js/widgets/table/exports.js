// Exports the user's table: as a Python program, and as a link.

/** @typedef {import("./reader.js").Data} Data */

/**
 * Return the static figure's program, with the user's names and numbers in it.
 * @type {(program: string, data: Data) => string}
 */
export function pythonFor(program, { names, xs, ys }) {
  // To matplotlib, a bare $ starts a formula.
  const quoted = names.map((n) => JSON.stringify(n.replaceAll("$", "\\$")));
  /** @type {Record<string, unknown[]>} */
  const values = { names: quoted, xs, ys };
  return program.replace(/^( *)(names|xs|ys) = \[.*\]$/gm, (_, pad, name) => {
    const lines = [];
    for (let i = 0; i < values[name].length; i += 6) {
      lines.push(values[name].slice(i, i + 6).join(", "));
    }
    return `${pad}${name} = [${lines.join(`,\n${pad}    `)}]`;
  });
}

/**
 * Return a URL with the two chosen columns after its #, which is the part that
 * a browser never sends to a server.
 * @param {Data} data
 */
export function linkTo({ names, xs, ys }) {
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
