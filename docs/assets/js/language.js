// Points the language switch at the reader's place in the page.

/** @param {Element} element */
const top = (element) => element.getBoundingClientRect().top;

/** @param {Element} element */
const inView = (element) =>
  top(element) < innerHeight && element.getBoundingClientRect().bottom > 0;

/** Return the URL's target if it is in view, or else the current heading. */
function currentAnchor() {
  // Not :target, which stays behind when a live figure rewrites the address.
  const target = document.getElementById(location.hash.slice(1));
  if (target && inView(target)) return target;
  const headings = document.querySelectorAll("article :is(h2, h3)[id]");
  const readingLine = Math.min(scrollY, innerHeight / 3);
  return [...headings].findLast((heading) => top(heading) < readingLine);
}

export function connectLanguageLink() {
  const link = document.querySelector("a.language");
  if (!(link instanceof HTMLAnchorElement)) return;
  const update = () => {
    link.search = location.search; // a live figure's state
    const carriesTable = location.hash.startsWith("#table=");
    link.hash = carriesTable ? location.hash : currentAnchor()?.id ?? "";
  };
  // The link may also be copied, or opened in another tab.
  for (const event of ["click", "pointerenter", "focus"]) {
    link.addEventListener(event, update);
  }
}
