"""Derive an exercise's texts from its solution: starter, mistakes, rules."""

import inspect
import re
from functools import cache

from snippets.common.annotations import without_annotations
from snippets.exercises.grader.exercise import Edit, Exercise, Function
from snippets.exercises.grader.values import literal
from snippets.locale import Translator

IMPORTS = {"math": "import math", "np": "import numpy as np"}


@cache
def parts(function: Function) -> list[str]:
    """Return a function's signature, docstring and body, unannotated."""
    return without_annotations(inspect.getsource(function)).split('"""', 2)


def written(function: Function, _: Translator, body: str = "") -> str:
    """Return a function's source, with another body if one is given."""
    signature, summary, own = parts(function)
    return f'{signature}"""{_(summary)}"""{body or own}'


def program(*functions: str, uses: str = "") -> str:
    """Return some functions, below the imports that they or `uses` need."""
    code = "".join(functions) + uses
    needed = [v for k, v in IMPORTS.items() if re.search(rf"\b{k}\.", code)]
    blocks = ["\n".join(needed), *map(str.rstrip, functions)]
    return "\n\n\n".join(filter(None, blocks)) + "\n"


def needs_numpy(exercise: Exercise) -> bool:
    """Return whether an exercise's function is given arrays."""
    return any(hasattr(argument, "shape") for argument in exercise.cases[0])


def edited(exercise: Exercise, edit: Edit, _: Translator = str) -> str:
    """Return the solution as a program, after an edit that may be empty."""
    text = parts(exercise.solution)[2]
    for old, new in edit.items():
        if old not in text:
            raise ValueError(f"{exercise.solution.__name__} has no {old!r}.")
        text = text.replace(old, new)
    uses = "".join(map(literal, exercise.cases[0]))
    return program(written(exercise.solution, _, text), uses=uses)


def starter(exercise: Exercise, _: Translator) -> str:
    """Return the code that the editor opens on."""
    todo = _("Write your code here.")
    blank = {parts(exercise.solution)[2]: f"\n    ...  # {todo}"}
    return edited(exercise, exercise.opening or blank, _)


def supplied(exercise: Exercise, _: Translator = str) -> str:
    """Return the functions that an answer may call without defining them."""
    functions = [written(f, _) for f in exercise.supplied]
    return program(*functions) if functions else ""


def below(ready: str, code: str) -> str:
    """Return some code below the supplied functions, with NumPy once."""
    if IMPORTS["np"] in ready:
        code = code.removeprefix(IMPORTS["np"]).lstrip()
    return f"{ready}\n\n{code}".lstrip()


def rules(exercise: Exercise, _: Translator) -> str:
    """Return what this exercise asks beyond the common rules, in Markdown."""
    if exercise.loops_allowed:
        return _(exercise.rules)
    return _(exercise.rules) + " " + _("Use no loop or comprehension.")
