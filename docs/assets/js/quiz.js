// A checked question: judge a choice or a number, and give the reason.

import { amounts } from "./amount.js";
import { make, part, textsOf } from "./dom.js";
import { storedWork } from "./storage.js";

/**
 * Return whether an answer is right, and the question's reason if it has one
 * for that answer. Return nothing for an answer that cannot be read.
 * @param {HTMLFormElement} form
 * @param {string} answer a number as typed, or the place of a choice
 */
function judge(form, answer) {
  const numbers = amounts(answer, form.dataset.unit ?? "");
  if (!numbers.length) return;
  // The right number comes last, and wins where two ranges overlap.
  const option = [...form.querySelectorAll(".option")].findLast((one) => {
    const value = Number(one.getAttribute("data-value"));
    const within = Number(one.getAttribute("data-within"));
    const rounding = 1e-12 * Math.abs(value);
    return numbers.some((n) => Math.abs(n - value) <= within + rounding);
  });
  const right = option?.hasAttribute("data-right") ?? false;
  return { right, why: option?.querySelector(".why")?.cloneNode(true) };
}

/**
 * @param {HTMLFormElement} form
 * @param {typeof storedWork} store Where the answer is kept.
 */
export function quiz(form, store = storedWork) {
  const status = part(form, "[role=status]");
  const field = /** @type {RadioNodeList} */ (
    form.elements.namedItem("answer")
  );
  const texts = textsOf(form);
  const work = store("quiz", form.dataset.quiz, draw);

  function draw() {
    const { solved = false, unsaved } = work.read();
    form.toggleAttribute("data-solved", solved && !unsaved);
    part(form, ".unsaved").hidden = !unsaved;
  }

  form.oninput = () => {
    status.replaceChildren();
    delete status.dataset.result;
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    const answer = field.value;
    const verdict = judge(form, answer);
    if (!verdict) {
      return status.replaceChildren(texts[answer ? "unread" : "empty"]);
    }
    const result = verdict.right ? "pass" : "fail";
    status.dataset.result = result;
    const why = verdict.why ?? texts.again;
    status.replaceChildren(make("strong", "", texts[result]), why);
    if (verdict.right) work.write({ answer, solved: true });
    else if (!work.read().solved) work.write({ answer });
    draw();
  };
  // Earlier releases stored a wrong try over the right answer.
  const { answer = "", solved } = work.read();
  if (!solved || judge(form, answer)?.right !== false) field.value ||= answer;
  part(form, "button").removeAttribute("disabled");
  draw();
}
