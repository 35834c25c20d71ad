// Reads and changes the query of the page's address, for one live figure. A
// figure on a slide reads its data-state attribute, and leaves the address be.

/** @param {HTMLElement} figure */
export const queryOf = (figure) =>
  new URLSearchParams(figure.dataset.state ?? location.search);

/**
 * Set some keys, drop those that are null, and leave other figures' alone.
 * @param {HTMLElement} figure
 * @param {Record<string, string | null>} changes
 * @param {string} hash Where the address will open.
 */
export function changeQuery(figure, changes, hash = figure.id) {
  if (figure.dataset.state !== undefined) return;
  const query = queryOf(figure);
  for (const [name, text] of Object.entries(changes)) {
    if (text === null) query.delete(name);
    else query.set(name, text);
  }
  const search = `${query}`.replaceAll("%2C", ",");
  const url = Object.assign(new URL(location.href), { search, hash });
  history.replaceState(history.state, "", url);
}
