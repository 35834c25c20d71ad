"""A checked question: its choices or its number, each with a reason."""

import math
import re
from dataclasses import dataclass

from sitegen.pages.lesson import Directive
from sitegen.tools import CourseError

SHAPE = re.compile(
    r"ask (wrong why )*right why (wrong why )*"
    r"|ask number (unit )?(within )?why (wrong why )*"
)
NUMBER = re.compile(r"-?\d+(?:\.(\d+))?")


@dataclass
class Answer:
    """Something that a learner may answer, and what they are then told."""

    text: str
    why: str
    right: bool
    value: float = math.nan  # of a typed answer
    within: float = 0


@dataclass
class Quiz:
    """A question, and its answers in the order written."""

    ask: str
    answers: list[Answer]
    typed: bool  # it takes a number, not a choice
    unit: str  # of that number, or ""

    @property
    def key(self) -> Answer:
        """The right answer."""
        return next(answer for answer in self.answers if answer.right)


def number(text: str) -> tuple[float, float]:
    """Return a number as prose writes it, and half of its last digit."""
    if text == "?":  # its example needs Java, and there is none
        return math.nan, 0
    digits = re.sub(r"[$,{}%+ ]", "", text.replace("−", "-"))
    if not (match := NUMBER.fullmatch(digits)):
        raise CourseError(f"A quiz needs a plain number, not `{text}`.")
    return float(digits), 0.5 * 10 ** -len(match[1] or "")


def read(directive: Directive) -> Quiz:
    """Return the quiz of a directive whose placeholders are filled in."""
    lines, options = directive.lines, directive.options
    keys = "".join(f"{key} " for key, _ in lines)
    typed = "number" in options
    if not SHAPE.fullmatch(keys) or not (typed or "wrong" in options):
        raise CourseError(
            f"The quiz {directive.name} needs `ask:`, then one `right:` among "
            "some `wrong:`, or a `number:`, and a `why:` after each."
        )
    given = [line for line in lines[1:] if line[0] not in ("unit", "within")]
    answers = [
        Answer(text, why, right=key != "wrong")
        for (key, text), (_, why) in zip(given[::2], given[1::2])
    ]
    for answer in answers if typed else []:
        answer.value, answer.within = number(answer.text)
        if "within" in options:
            answer.within = number(options["within"])[0]
        key = answers[0]
        if not answer.right and abs(answer.value - key.value) <= key.within:
            raise CourseError(
                f"The quiz {directive.name} would accept {answer.text}, "
                "which it calls wrong."
            )
    return Quiz(options["ask"], answers, typed, options.get("unit", ""))
