// Helpers to find and make elements. Text given to them never becomes markup.

/**
 * Return an element that the template always has.
 * @param {Element} parent
 * @param {string} selector
 */
export function part(parent, selector) {
  return /** @type {HTMLElement} */ (parent.querySelector(selector));
}

/**
 * Return a new element.
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * Return the messages, in the page's language, in an element's `data-texts`.
 * @type {(element: Element) => Record<string, string>}
 */
export const textsOf = (element) =>
  JSON.parse(element.getAttribute("data-texts") ?? "");

/** Start a download. @param {string} href @param {string} download its name */
export function saveAs(href, download) {
  Object.assign(document.createElement("a"), { href, download }).click();
}
