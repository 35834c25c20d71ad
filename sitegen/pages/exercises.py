"""What an exercise's template and a notebook show of it."""

from functools import cache, partial
from typing import Any

from sitegen.pages import solutions
from sitegen.programs.translate import translate
from snippets.exercises import load
from snippets.exercises.grader import notebook, source
from snippets.locale import translator


def context(name: str, language: str) -> dict[str, Any]:
    """Return an exercise's texts. The code may call what is `supplied`."""
    exercise, _ = load(name), translator(language)
    solution = translate(source.edited(exercise, {}), language)
    return {
        "name": name,
        "language": language,
        "runtime": "numpy" if source.needs_numpy(exercise) else "python",
        "rules": source.rules(exercise, _),
        "calls": [function.__name__ for function in exercise.supplied],
        "supplied": translate(source.supplied(exercise), language),
        "starter": translate(source.starter(exercise, str), language),
        "solution": "" if solutions.are_hidden() else solution,
    }


@cache
def cells(name: str, language: str) -> tuple[str, str, str]:
    """Return a notebook's checker, its starter and the solution, if shown."""
    exercise, shown = load(name), context(name, language)
    translated = partial(translate, language=language)
    ready = shown["supplied"]
    starter, solution = (
        code
        and notebook.answer_cell(name, exercise, source.below(ready, code))
        for code in (shown["starter"], shown["solution"])
    )
    return notebook.checker_cell(name, exercise, translated), starter, solution
