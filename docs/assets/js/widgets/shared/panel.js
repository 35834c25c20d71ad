// The HTML of a figure's pictures and read-outs.

/**
 * A place for a plot, with what a screen reader says instead.
 * @type {(part: string, description?: string) => string}
 */
export const chart = (part, description = "") =>
  `<div class="chart" data-part="${part}">
    <span class="spoken">${description}</span></div>`;

/**
 * Named numbers in a row. Each is [part, name, classes].
 * @type {(items: string[][]) => string}
 */
export const tally = (items) =>
  `<dl class="results">${
    items.map(([part, name, kind = ""]) =>
      `<div><dt class="quiet">${name}</dt>
        <dd><b class="${kind}" data-part="${part}"></b></dd></div>`
    ).join("")
  }</dl>`;

/** The place for a sentence on what the figure shows now. */
export const NOTE = `<div class="note spoiler" data-part="note"></div>`;
