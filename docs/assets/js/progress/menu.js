// Marks what is solved, and where to continue: in the menu, on the home page
// and on the page `progress`.

import { make } from "../dom.js";
import { HOME } from "../site.js";
import { allWork, lastSolved } from "../storage.js";

/**
 * @typedef {{name: string, title: string, tasks: string[]}} Lesson
 * @typedef {{lessons: Lesson[], texts: {next: string, done: string}}} Course
 */

const LINKS = ".md-nav--primary a.md-nav__link, .route a";
const START_BUTTON = "body:has(.route) .md-button--primary";
/** @type {Course | undefined} */
let course;

/**
 * Return the first unfinished lesson, counting from the one where a task was
 * last solved, or else from the first that was begun.
 * @param {Lesson[]} lessons
 * @param {Record<string, import("../storage.js").Work>} work
 */
function nextLesson(lessons, work) {
  const begun = lessons.findIndex(({ tasks }) => tasks.some((t) => work[t]));
  if (begun < 0) return undefined;
  const latest = lessons.findIndex(({ tasks }) => tasks.includes(lastSolved()));
  return [...lessons.slice(Math.max(begun, latest)), ...lessons]
    .find(({ tasks }) => tasks.some((task) => !work[task]?.solved));
}

export async function markProgress() {
  course ??= await (await fetch(new URL("tasks.json", HOME))).json();
  const { lessons, texts } = /** @type {Course} */ (course);
  const work = allWork();
  const next = nextLesson(lessons, work);
  const links = [...document.links].filter((link) => link.matches(LINKS));
  document.querySelectorAll(".tally").forEach((old) => old.remove());
  for (const lesson of lessons) {
    const { name, title, tasks } = lesson;
    const address = `${HOME}${name}/`;
    const solved = tasks.filter((task) => work[task]?.solved).length;
    let [state, text] = ["", `${solved}/${tasks.length}`];
    if (solved === tasks.length) [state, text] = ["done", `✓ ${texts.done}`];
    if (lesson === next) {
      [state, text] = ["next", `${texts.next} · ${text}`];
      const button = document.querySelector(START_BUTTON);
      button?.replaceChildren(`${texts.next}: ${title}`);
      button?.setAttribute("href", address);
    }
    const menuLinks = links.filter((link) => link.href === address);
    const fold = document.querySelector(`[data-lesson="${name}"] summary`);
    for (const place of solved || state ? [...menuLinks, fold] : [fold]) {
      place?.append(make("small", `tally ${state}`, ` ${text}`));
    }
  }
  for (const link of document.querySelectorAll("[data-task]")) {
    if (work[link.getAttribute("data-task") ?? ""]?.solved) {
      link.append(make("small", "tally done", ` ✓ ${texts.done}`));
    }
  }
}
