// The script of every page. It loads each larger part only if the page has it.

import "./material.js";
import { startFigures } from "./live/start.js";
import { keepPlace } from "./language.js";
import { keepOffline } from "./offline/register.js";
import { connectSearch } from "./search/box.js";
import { allWork, onAnyChange } from "./storage.js";

/** @param {string} selector */
const has = (selector) => document.querySelector(selector) !== null;

function sayUnloaded() {
  for (const bar of document.querySelectorAll(".run-bar")) {
    const texts = JSON.parse(bar.getAttribute("data-texts") ?? "");
    bar.querySelector(".size")?.replaceChildren(texts.unloaded);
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
keepPlace();
if (has("[data-run], .exercise")) {
  const timeout = setTimeout(sayUnloaded, 20_000);
  import("./run/page.js").then((page) => page.mount(), sayUnloaded)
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
