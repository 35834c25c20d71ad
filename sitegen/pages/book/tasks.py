"""Part an exercise or question into what is asked, and its answer."""

import re
from dataclasses import dataclass, field

from bs4 import Tag
from markupsafe import Markup

SIGNATURE = re.compile(r'^def (.*?):\n +"""(.*?)"""', re.M | re.S)


@dataclass
class Task:
    """An exercise or a question. The macros in book.html lay it out."""

    kind: str  # exercise, question or solution
    ask: Markup
    answer: Markup
    starter: Markup = Markup()
    hint: Markup = Markup()
    supplied: list[tuple[str, str]] = field(default_factory=list)
    choices: list[Markup] = field(default_factory=list)
    key: Markup = Markup()  # the right letter or number
    mistakes: list[tuple[str, Markup]] = field(default_factory=list)
    id: str = ""
    number: str = ""


def inside(element: Tag, selector: str) -> Markup:
    """Return the HTML within the first match, or nothing."""
    found = element.select_one(selector)
    return Markup(found.decode_contents().strip() if found else "")


def phrase(element: Tag, selector: str) -> Markup:
    """Return the HTML within the one paragraph of a match."""
    return inside(element, f"{selector} > p")


def exercise(element: Tag) -> Task:
    """Return an exercise, with its starter in place of the editor."""
    supplied = "".join(code.text for code in element.select(".supplied pre"))
    asked = element.select(":scope > p:not(.exercise-title)")
    return Task(
        "exercise",
        ask=Markup("".join(map(str, asked))),
        answer=inside(element, ".solution .highlight"),
        starter=inside(element, ".editor .highlight"),
        hint=phrase(element, ".exercise-hint"),
        supplied=SIGNATURE.findall(supplied),
    )


def quiz(element: Tag) -> Task:
    """Return a checked question, with a letter for each choice."""
    task = Task("question", inside(element, ".ask"), Markup())
    for place, option in enumerate(element.select(".option")):
        given, why = phrase(option, ".given"), phrase(option, ".why")
        if unit := element.get("data-unit"):
            given += f" {unit}"
        if choice := phrase(option, "label"):
            task.choices.append(choice)
            given = Markup(f"({chr(ord('a') + place)})")
        if option.has_attr("data-right"):
            task.key, task.answer = given, why
        else:
            task.mistakes.append((given, why))
    return task


def question(element: Tag) -> Task:
    """Return a box that asks something, and has its answer folded."""
    for title in element.select("summary, .admonition-title"):
        title.extract()
    answer = inside(element, ".answer")
    for part in element.select(".answer"):
        part.extract()
    return Task("question", Markup(element.decode_contents()), answer)


def spoiler(element: Tag) -> Task:
    """Return a folded solution, of which only the title stays in place."""
    title = inside(element, "summary")
    element.select("summary")[0].extract()
    return Task("solution", title, Markup(element.decode_contents()))


READERS = {
    "exercise": exercise,
    "quiz": quiz,
    "question": question,
    "spoiler": spoiler,
}


def read(element: Tag) -> Task:
    """Return the task of an element that has one of the READERS' classes."""
    kind = next(name for name in element["class"] if name in READERS)
    return READERS[kind](element)
