// Workarounds for the scripts of the theme, Material. These run before its own.

// Whatever scrolls must be focusable. Material sets tabindex only on code, and
// removes it on a touch screen, so this runs after Material has started.
addEventListener("load", () => {
  const watcher = new ResizeObserver((entries) => {
    for (const { target } of entries) {
      if (target.scrollWidth > target.clientWidth) {
        target.setAttribute("tabindex", "0");
      } else target.removeAttribute("tabindex");
    }
  });
  const boxes = document.querySelectorAll("pre > code, table, .formula");
  boxes.forEach((box) => watcher.observe(box));
});

// As it starts, Material asks for a sitemap below each alternate page, and
// there is none. So the links are removed until it has started.
const alternates = [...document.querySelectorAll("link[rel=alternate]")];
alternates.forEach((link) => link.remove());
addEventListener("DOMContentLoaded", () => document.head.append(...alternates));
