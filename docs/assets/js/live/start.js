// Starts each live figure as the reader nears it.

import { part } from "../dom.js";
import { toggleFullScreen } from "./full-screen.js";
import { changeQuery, queryOf } from "./query.js";

/**
 * If the link says `hold`, hide the answer until its button is pressed.
 * @param {HTMLElement} figure
 */
function holdAnswer(figure) {
  figure.classList.toggle("held", queryOf(figure).has("hold"));
  part(figure, ".show-answer").onclick = () => {
    figure.classList.remove("held");
    part(figure, ".enlarge").focus({ preventScroll: true });
    changeQuery(figure, { hold: null });
  };
}

/** @param {HTMLElement} figure */
async function start(figure) {
  const { widget = "", settings = "" } = figure.dataset;
  try {
    // A bundle lies beside main.js, whichever folder its source was in.
    const script = new URL(`widgets/${widget}.js`, import.meta.url);
    const { mount } = await import(script.href);
    holdAnswer(figure);
    mount(part(figure, ".stage"), JSON.parse(settings));
    part(figure, ".enlarge").onclick = () => toggleFullScreen(figure);
  } catch (error) {
    figure.classList.add("failed");
    throw error;
  }
}

export function startFigures() {
  for (const figure of document.querySelectorAll("figure")) {
    if (!figure.dataset.widget) continue;
    const watcher = new IntersectionObserver((entries) => {
      // A figure that the address describes may have to scroll into view.
      const linked = location.href.includes("=");
      if (linked || entries.some((entry) => entry.isIntersecting)) {
        watcher.disconnect();
        start(figure);
      }
    }, { rootMargin: "600px" });
    watcher.observe(figure);
  }
}
