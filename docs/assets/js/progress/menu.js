// Marks in the menu, on the home page and on `progress`: done, and next.

import { make } from "../dom.js";
import { allWork, onAnyChange } from "../storage.js";

/**
 * @typedef {object} Course
 * @property {Record<string, string[]>} lessons each one's tasks, in order
 * @property {{next: string, done: string}} texts
 */

const LINKS = ".md-nav--primary a.md-nav__link, .route a";

/**
 * Return the first unfinished lesson, from the last that was begun.
 * @param {Course} course
 * @param {Record<string, import("../storage.js").Work>} work
 */
function nextLesson({ lessons }, work) {
  const all = Object.entries(lessons);
  const begun = all.findLastIndex(([, tasks]) => tasks.some((t) => work[t]));
  return begun < 0 ? undefined : [...all.slice(begun), ...all]
    .find(([, tasks]) => tasks.some((task) => !work[task]?.solved))?.[0];
}

/**
 * @param {Course} course
 * @param {URL} home of this language
 * @param {Record<string, import("../storage.js").Work>} work
 */
function draw(course, home, work) {
  const { texts } = course;
  const next = nextLesson(course, work);
  const links = [...document.links].filter((link) => link.matches(LINKS));
  document.querySelectorAll(".tally").forEach((old) => old.remove());
  for (const [lesson, tasks] of Object.entries(course.lessons)) {
    const address = new URL(`${lesson}/`, home).href;
    const own = links.filter((link) => link.href === address);
    const solved = tasks.filter((task) => work[task]?.solved).length;
    const done = solved === tasks.length;
    const fold = document.querySelector(`[data-lesson="${lesson}"] summary`);
    const button = document.querySelector(
      "body:has(.route) .md-button--primary",
    );
    if (lesson === next && button && own.length) {
      button.textContent = `${texts.next}: ${own[0].textContent?.trim()}`;
      button.setAttribute("href", address);
    }
    const count = done ? `✓ ${texts.done}` : `${solved}/${tasks.length}`;
    const text = lesson === next ? `${texts.next} · ${count}` : count;
    const state = done ? "done" : lesson === next ? "next" : "";
    for (const place of [...solved || state ? own : [], fold]) {
      place?.append(make("small", `tally ${state}`, ` ${text}`));
    }
  }
  for (const link of document.querySelectorAll("[data-task]")) {
    if (work[link.getAttribute("data-task") ?? ""]?.solved) {
      link.append(make("small", "tally done", ` ✓ ${texts.done}`));
    }
  }
}

export async function markProgress() {
  const logo = /** @type {HTMLAnchorElement} */ (
    document.querySelector("a.md-logo")
  );
  const home = new URL(logo.href);
  const course = await (await fetch(new URL("tasks.json", home))).json();
  /** @type {string | undefined} */
  let drawn;
  function update() {
    // Most changes are keystrokes in an editor, which alter no mark.
    const work = allWork();
    const state = `${
      Object.keys(work).map((name) => [name, work[name].solved])
    }`;
    if (state !== drawn) draw(course, home, work);
    drawn = state;
  }
  onAnyChange(update);
  update();
}
