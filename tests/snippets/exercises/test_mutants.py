"""Every solution is edited wrongly in many small ways, and graded.

What an edit really does is decided without the grader, on other seeds.
"""

import copy
import dataclasses
import warnings

import numpy as np
import pytest

from snippets.exercises import NAMES, load
from snippets.exercises.grader.check import check
from snippets.exercises.grader.diagnose import flawed
from snippets.exercises.grader.draw import Draw
from snippets.exercises.grader.observe import task_of
from snippets.exercises.grader.source import edited
from snippets.exercises.grader.values import plain
from tests.support.mutants import mutants


def behaviour(name, source, cases):
    """Yield what a program returns or raises, for each case."""
    exercise, names = load(name), {}
    exec(task_of(exercise).supplied + source, names)
    function = names[exercise.solution.__name__]
    for case in copy.deepcopy(cases):
        try:
            with warnings.catch_warnings(action="ignore"):
                result = function(*case[: len(exercise.parameters)])
                if goal := exercise.goal:
                    result = goal.score(plain(result), *case) <= goal.limit
                yield result
        except Exception as error:
            yield type(error)


def alike(a, b):
    if isinstance(a, type) or isinstance(b, type) or a is None or b is None:
        return a is b
    if isinstance(b, tuple):
        return np.iterable(a) and len(a) == len(b) and all(map(alike, a, b))
    a, b = np.array(a, dtype=float), np.array(b, dtype=float)
    size = np.abs(b).max(initial=0) or 1
    return a.shape == b.shape and np.allclose(a, b, 1e-6, 1e-9 * size, True)


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_an_edit_passes_only_if_harmless_and_no_hint_is_false(name):
    exercise = load(name)
    cases = [exercise.random_case(Draw(seed)) for seed in range(100, 124)]
    solution = edited(exercise, {})
    right = list(behaviour(name, solution, cases))
    assert not exercise.goal or all(right)
    typed = dict(zip(exercise.parameters, task_of(exercise).cases[0]))
    # Most edits already fail the first case, like no mistake that has a name.
    first = dataclasses.replace(exercise, cases=exercise.cases[:1])
    del first.all_cases[1:]
    edits, passed, misnamed = mutants(solution, typed), [], []
    assert len(edits) >= 20
    for source in edits:
        verdict = check(first, source, str, seconds=1)
        if verdict.passed or verdict.messages[0] in exercise.mistakes:
            verdict = check(exercise, source, str, seconds=3)
        if verdict.passed:
            if not all(map(alike, behaviour(name, source, cases), right)):
                passed.append(source)
        elif (hint := verdict.messages[0]) in exercise.mistakes:
            does = list(behaviour(name, source, cases))
            if not any(
                all(map(alike, does, behaviour(name, mistake, cases)))
                for own, mistake in flawed(exercise)
                if own == hint
            ):
                misnamed.append(f"{source}\n# {hint}")
    assert not passed, "add a case that refuses:\n" + "\n\n".join(passed)
    assert not misnamed, "add a case that tells:\n" + "\n\n".join(misnamed)
