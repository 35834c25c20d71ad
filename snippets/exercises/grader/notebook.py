"""Write the two cells of an exercise in a notebook: checker and answer.

The answer's cell defines all that it calls, and ends by checking itself. So
its verdict is on its own code, whatever other cells do with the same names.
"""

import ast
import inspect
import re
import textwrap
from collections.abc import Callable, Iterator
from typing import Any

from snippets.common.annotations import without_annotations
from snippets.exercises.grader import notebook_check
from snippets.exercises.grader.diagnose import trials_of
from snippets.exercises.grader.exercise import Exercise
from snippets.exercises.grader.source import IMPORTS, edited, needs_numpy
from snippets.exercises.grader.values import literal

PRAGMA = re.compile(r" +# (type: ignore|noqa).*")


def gather(name: str, value: Any, found: dict[str, str]) -> None:
    """Add to `found` the code that defines a name, and all that it uses."""
    if inspect.ismodule(value):
        alias = "" if name == value.__name__ else f" as {name}"
        found[name] = f"import {value.__name__}{alias}"
    elif not callable(value):
        found[name] = f"{name} = {literal(value)}"
    elif not value.__module__.startswith("snippets."):
        found[name] = f"from {value.__module__} import {name}"
    else:
        source = PRAGMA.sub("", inspect.getsource(value))
        found[name] = without_annotations(source).rstrip()
        for node in ast.walk(ast.parse(found[name])):
            used = node.id if isinstance(node, ast.Name) else ""
            if used in value.__globals__ and used not in found:
                gather(used, value.__globals__[used], found)


def written_cases(exercise: Exercise) -> Iterator[str]:
    """Yield each case as Python: its arguments, then what is expected."""
    count, goal = len(exercise.parameters), exercise.goal
    trials = trials_of(exercise, edited(exercise, {}))
    for case, trial in zip(exercise.all_cases, trials):
        texts = list(map(literal, case))
        expected = trial.failure.kinds[0] if trial.failure else trial.numbers
        if goal:
            given = ", ".join(["*given", *texts[count:]])
            score = f"{goal.score.__name__}({given})"
            expected = f"lambda *given: {score} <= {goal.limit}"
        yield f"    (({', '.join(texts[:count])},), {expected}),"


def checker_cell(
    name: str, exercise: Exercise, translate: Callable[[str], str] = str
) -> str:
    """Return code that defines check_NAME, and needs nothing of the course."""
    found = {"np": IMPORTS["np"]} if needs_numpy(exercise) else {}
    gather("verdict", notebook_check.verdict, found)
    if exercise.goal:
        gather(exercise.goal.score.__name__, exercise.goal.score, found)
    lines = [
        translate("\n".join(found.values()) + "\n"),
        "cases = [",
        *written_cases(exercise),
        "]",
        f"print(verdict(function, cases, {exercise.loops_allowed}))",
    ]
    body = textwrap.indent("\n".join(lines), "    ")
    return f"def check_{name}(function):\n{body}\n"


def answer_cell(name: str, exercise: Exercise, code: str) -> str:
    """Return some code, and below it the line that checks it."""
    return f"{code.rstrip()}\n\n\ncheck_{name}({exercise.solution.__name__})\n"
