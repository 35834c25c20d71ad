// Has PurgeCSS drop the rules of a style sheet that no page can use.
// Standard input holds the sheet, and the names that pages use, as JSON.
import { PurgeCSS } from "purgecss";

const { css, names, variables } = await new Response(Deno.stdin.readable).json();
const [purged] = await new PurgeCSS().purge({
  css: [{ raw: css }],
  content: [{ raw: names.join(" "), extension: "html" }],
  variables: true,
  keyframes: true,
  safelist: {
    // The classes that Material's scripts add to a page.
    standard: [/^md-(code__|nav__link|header|dialog)/, /^tabbed-/, "focus-visible", "js"],
    variables,
  },
  dynamicAttributes: ["hidden", "open", "id", "type", "data-md-state", "data-md-type", "data-md-level"],
});
console.log(JSON.stringify(purged.css));
