"""What a page shows of each exercise is right, in both languages."""

import ast
import re

import pytest

from sitegen.pages.exercises import context
from snippets.exercises import NAMES, load
from snippets.exercises.grader.check import check
from snippets.locale import LANGUAGES

HANGUL = re.compile("[가-힣]")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", NAMES)
def test_the_solution_passes_and_the_starter_fails(name, language):
    shown, exercise = context(name, language), load(name)
    assert check(exercise, shown["solution"], str).passed
    failed = check(exercise, shown["starter"], str)
    assert not failed.passed
    assert ("three dots" in failed.messages[0]) == (not exercise.opening)
    for part, count in [
        ("starter", 1),
        ("solution", 1),
        ("supplied", len(exercise.supplied)),
    ]:
        assert all(len(line) <= 79 for line in shown[part].splitlines())
        assert "->" not in shown[part] and "np.ndarray" not in shown[part]
        nodes = ast.parse(shown[part]).body
        functions = [n for n in nodes if isinstance(n, ast.FunctionDef)]
        assert len(functions) == count
        for text in [shown["rules"], *map(ast.get_docstring, functions)]:
            assert bool(HANGUL.search(text)) == (language == "ko")


def test_an_unknown_exercise_is_refused():
    with pytest.raises(ValueError, match="no exercise 'grader'.*predict"):
        context("grader", "en")
