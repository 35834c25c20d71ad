"""What an exercise's template and a notebook show of it."""

import inspect
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from markdown import markdown
from markupsafe import Markup

from sitegen.pages import solutions
from sitegen.programs import inline
from sitegen.programs.translate import translate
from snippets.exercises import load
from snippets.exercises.grader import notebook, source
from snippets.exercises.grader.diagnose import trials_of
from snippets.exercises.grader.exercise import Exercise
from snippets.exercises.grader.values import literal
from snippets.locale import translator


def context(name: str, language: str) -> dict[str, Any]:
    """Return an exercise's texts. The code may call what is `supplied`."""
    exercise, _ = load(name), translator(language)
    rules = source.rules(exercise, _)
    solution = translate(source.edited(exercise, {}), language)
    return {
        "name": name,
        "language": language,
        "runtime": "numpy" if source.needs_numpy(exercise) else "python",
        "rules": rules,
        "rules_html": Markup(markdown(rules)[len("<p>") : -len("</p>")]),
        "calls": [function.__name__ for function in exercise.supplied],
        "supplied": translate(source.supplied(exercise), language),
        "starter": source.starter(exercise, _),
        "solution": "" if solutions.are_hidden() else solution,
    }


def written_cases(exercise: Exercise) -> Iterator[str]:
    """Yield each case as Python: its arguments, then what is expected."""
    count, goal = len(exercise.parameters), exercise.goal
    trials = trials_of(exercise, source.edited(exercise, {}))
    for case, trial in zip(exercise.all_cases, trials):
        texts = list(map(literal, case))
        expected = trial.failure.kinds[0] if trial.failure else trial.numbers
        if goal:
            given = ", ".join(["*given", *texts[count:]])
            score = f"{goal.score.__name__}({given})"
            expected = f"lambda *given: {score} <= {goal.limit}"
        yield f"(({', '.join(texts[:count])},), {expected}),"


def check_cell(name: str, language: str) -> str:
    """Return a cell that prints a verdict on the notebook's function.

    It needs nothing of this project, holds no solution, and defines one name.
    """
    exercise, _ = load(name), translator(language)
    needed = [notebook.verdict, *(exercise.goal or [])[:1]]
    parts = [
        part
        for f in needed
        for part in inline.definitions(Path(inspect.getfile(f)), [f.__name__])
    ]
    cases = textwrap.indent("\n".join(written_cases(exercise)), "    ")
    body = translate(inline.join(parts), language).replace("\n\n\n", "\n\n")
    if source.needs_numpy(exercise) and source.IMPORTS["np"] not in body:
        body = f"{source.IMPORTS['np']}\n{body}"
    body += f"\ncases = [\n{cases}\n]\n"
    body += f"print(verdict(function, cases, {exercise.loops_allowed}))"
    title = _("Run this cell to check your answer.")
    return (
        f"# {title}\ndef check_answer(function):\n"
        f"{textwrap.indent(body, '    ')}\n\n\n"
        f"check_answer({exercise.solution.__name__})\n"
    )
