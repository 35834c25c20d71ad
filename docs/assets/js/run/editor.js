// CodeMirror, which takes over from a plain textarea on first focus.

import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
} from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { styleTags, tagHighlighter, tags } from "@lezer/highlight";

// The classes of the page's other code, so that the colours are the same.
const colours = tagHighlighter([
  { tag: [tags.comment, tags.docString], class: "c" },
  { tag: tags.string, class: "s" },
  { tag: tags.number, class: "m" },
  { tag: [tags.keyword, tags.bool], class: "k" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "nf" },
]);
const python = pythonLanguage.configure({
  props: [styleTags({ "ExpressionStatement/String": tags.docString })],
});

// A line that wraps hangs below its own indentation, as in the listings.
const hangingIndent = EditorView.decorations.compute(
  ["doc"],
  ({ doc }) =>
    Decoration.set(Array.from({ length: doc.lines }, (_, i) => {
      const { text, from } = doc.line(i + 1);
      const style = `--indent: ${text.search(/\S|$/)}`;
      return Decoration.line({ attributes: { style } }).range(from);
    })),
);

/**
 * Replace the textarea with CodeMirror, keeping its text, selection and focus.
 * @param {HTMLElement} box
 * @param {HTMLTextAreaElement} area
 * @param {(code: string) => void} onEdit
 * @param {() => boolean} tabIndents
 * @param {{x: number, y: number}} [tap] where to put the caret
 * @returns {import("./field.js").Field}
 */
export function upgrade(box, area, onEdit, tabIndents, tap) {
  const focused = document.activeElement === area;
  let isShowing = false; // a change by show() is not the learner's edit
  const view = new EditorView({
    doc: area.value,
    selection: { anchor: area.selectionStart, head: area.selectionEnd },
    extensions: [
      python,
      syntaxHighlighting(colours),
      lineNumbers(),
      EditorView.lineWrapping,
      hangingIndent,
      history(),
      bracketMatching(),
      indentOnInput(),
      indentUnit.of("    "),
      keymap.of([
        { key: "Mod-Enter", run: () => true }, // runs the code: see field.js
        {
          key: "Tab",
          run: (view) => tabIndents() && indentMore(view),
          shift: (view) => tabIndents() && indentLess(view),
        },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.editorAttributes.of({ class: "highlight" }),
      EditorView.contentAttributes.of({
        "aria-label": area.ariaLabel ?? "",
        tabindex: "0",
      }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged && !isShowing) onEdit(state.doc.toString());
      }),
    ],
  });
  // A phone keeps its keyboard open only if the focus never falls to the page.
  box.append(view.dom);
  if (focused) view.focus();
  box.firstElementChild?.remove();
  // The textarea wraps in other places, so its caret may be off.
  if (tap && area.selectionStart === area.selectionEnd) {
    view.dispatch({ selection: { anchor: view.posAtCoords(tap, false) } });
  }
  return {
    focus: () => view.focus(),
    show(code) {
      if (code === view.state.doc.toString()) return;
      isShowing = true;
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: code },
      });
      isShowing = false;
    },
  };
}
