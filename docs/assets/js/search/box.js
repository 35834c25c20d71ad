// The search box: sends what is typed to a worker, and lists what comes back.
// The worker and its index load on first use.

import { make, part, textsOf } from "../dom.js";
import { HOME, ROOT } from "../site.js";

/** @typedef {import("./rank.js").Result} Result */

const IME_KEY_CODE = 229;

/** @param {Result} result */
function listItem({ location, page, title, excerpt }) {
  const pieces = excerpt.map((text, i) =>
    i % 2 ? make("mark", "", text) : text
  );
  const link = make("a", "search-result", make("small", "", page));
  link.append(make("strong", "", title), make("span", "", ...pieces));
  link.setAttribute("href", HOME + location);
  return make("li", "", link);
}

/** @param {Element} box */
export function connectSearch(box) {
  const [input] = box.querySelectorAll("input");
  const list = part(box, "ol");
  const status = part(box, "[role=status]");
  const texts = textsOf(box);
  /** @type {Worker | undefined} */
  let worker;
  let enterIsWaiting = false; // for the results
  /** @type {EventTarget | null} What had the focus before the box. */
  let previousFocus = null;

  function search() {
    box.classList.add("open");
    if (!worker) {
      status.textContent = input.value ? texts.loading : texts.hint;
      worker = new Worker(`${ROOT}assets/js/search-worker.js`, {
        type: "module",
      });
      worker.onmessage = ({ data }) => data ? show(data) : fail();
      worker.onerror = fail;
    }
    list.ariaBusy = "true";
    worker.postMessage({
      index: `${HOME}search/search_index.json`,
      query: input.value,
    });
  }

  /** @param {{query: string, results: Result[], isUnknownError: boolean}} answer */
  function show({ query, results, isUnknownError }) {
    if (query !== input.value) return; // a later answer is on its way
    list.replaceChildren(...results.map(listItem));
    list.ariaBusy = "false";
    let text = results.length ? texts.found : texts.none;
    if (isUnknownError) text = texts.unknown;
    if (isUnknownError && results.length) text += ` ${texts.others}`;
    if (!query.trim()) text = texts.hint;
    status.textContent = text.replace("{count}", `${results.length}`);
    status.classList.toggle("unknown", isUnknownError);
    if (enterIsWaiting) enter();
  }

  function fail() {
    worker?.terminate();
    worker = undefined; // the next key tries again
    list.ariaBusy = "false";
    status.textContent = texts.failed;
  }

  /** Open the best result. On a phone, Enter only puts the keyboard away. */
  function enter() {
    enterIsWaiting = list.ariaBusy === "true";
    if (enterIsWaiting) return;
    if (matchMedia("(pointer: coarse)").matches) input.blur();
    else if (!status.matches(".unknown")) list.querySelector("a")?.click();
  }

  function close() {
    box.classList.remove("open");
    box.querySelector(/** @type {"a"} */ (":focus"))?.blur();
  }

  function leave() {
    close();
    if (previousFocus instanceof HTMLElement) {
      previousFocus.focus({ preventScroll: true });
    }
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key } = event;
    const target = /** @type {HTMLElement} */ (event.target);
    // Such a key finishes a Hangul syllable. Safari tells only by its code.
    if (event.isComposing || event.keyCode === IME_KEY_CODE) return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (!box.contains(target)) {
      const isTyping = target.isContentEditable ||
        target.matches("input, textarea, select");
      if (key !== "/" || isTyping) return;
      event.preventDefault();
      input.focus();
      return input.select();
    }
    const stops = [input, ...list.querySelectorAll("a")];
    const move = { ArrowDown: 1, ArrowUp: -1 }[key];
    if (move || key === "Escape") event.preventDefault();
    if (move) {
      const current = stops.findIndex((stop) => stop === target);
      stops.at((current + move) % stops.length)?.focus();
    } else if (key === "Escape") leave();
    else if (key === "Enter" && target === input) enter();
    else if (list.contains(target) && /^(.|Backspace)$/.test(key)) {
      input.focus();
    }
  }

  input.onfocus = ({ relatedTarget }) => {
    if (box.matches(".open")) return;
    previousFocus = relatedTarget;
    search();
  };
  input.oninput = () => {
    enterIsWaiting = false;
    search();
  };
  // A section of this very page loads nothing, so the list would cover it.
  list.addEventListener("click", ({ ctrlKey, metaKey }) => {
    if (!ctrlKey && !metaKey) close();
  });
  part(box, "button").onclick = leave;
  addEventListener("keydown", onKey, { capture: true }); // before Material's keys
  // Not on blur: a phone's keyboard may be put away to see the results.
  for (const name of ["focusin", "pointerdown"]) {
    addEventListener(name, (event) => {
      if (!event.composedPath().includes(box)) close();
    });
  }

  const linked = new URLSearchParams(location.search).get("q");
  input.value ||= linked ?? "";
  if (document.activeElement === input) search(); // before this script came
  else if (linked) input.focus();
}
