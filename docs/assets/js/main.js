// The script of every page. It loads each larger part only if the page has it.

import "./material.js";
import { textsOf } from "./dom.js";
import { startFigures } from "./live/start.js";
import { connectLanguageLink } from "./language.js";
import { keepOffline } from "./offline/register.js";
import { connectSearch } from "./search/box.js";
import { allWork, onAnyChange } from "./storage.js";

const SCRIPT_TIMEOUT_MS = 20_000;

/** @param {string} selector */
const has = (selector) => document.querySelector(selector) !== null;

function reportLoadFailure() {
  for (const bar of document.querySelectorAll(".run-bar")) {
    bar.querySelector(".size")?.replaceChildren(textsOf(bar).unloaded);
  }
}

function markProgress() {
  if (Object.keys(allWork()).length || has("[data-task]")) {
    import("./progress/menu.js").then((menu) => menu.markProgress())
      .catch(() => {}); // the page works without its marks
  }
}

document.querySelectorAll(".search").forEach(connectSearch);
startFigures();
connectLanguageLink();
if (has("[data-run], .exercise")) {
  const timeout = setTimeout(reportLoadFailure, SCRIPT_TIMEOUT_MS);
  import("./run/page.js").then((page) => page.mount(), reportLoadFailure)
    .finally(() => clearTimeout(timeout));
}
if (has(".quiz")) {
  import("./quiz.js").then(({ quiz }) => {
    for (const form of document.forms) if (form.dataset.quiz) quiz(form);
  });
}
if (has(".stored-code")) {
  import("./progress/page.js").then((page) => page.mount());
}
markProgress();
onAnyChange(markProgress);
addEventListener("load", () => keepOffline().catch(() => {}));
