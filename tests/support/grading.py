"""Hand the grader an answer, as the page and as a notebook do."""

import contextlib
import inspect
import io
import re
import textwrap
import warnings

from snippets.exercises import load
from snippets.exercises.grader.check import check
from snippets.exercises.grader.notebook import answer_cell, checker_cell
from snippets.exercises.grader.source import below, edited, parts, supplied
from snippets.locale import translator


def completed(name, body, _=str):
    """Return the starter, with another body."""
    exercise = load(name)
    if body.startswith("\n"):
        body = inspect.cleandoc(body)
    indented = "\n" + textwrap.indent(body, "    ")
    return edited(exercise, {parts(exercise.solution)[2]: indented}, _)


def verdict(name, body, _=str, **options):
    return check(load(name), completed(name, body, _), _, **options)


def solution(name):
    return edited(load(name), {})


def notebook_verdict(name, source):
    """Return what an exercise's cell prints, with that source in it."""
    exercise, names = load(name), {}
    with (
        contextlib.redirect_stdout(io.StringIO()) as printed,
        warnings.catch_warnings(action="ignore"),
    ):
        exec(checker_cell(name, exercise), names)
        code = below(supplied(exercise), source)
        exec(answer_cell(name, exercise, code), names)
    return printed.getvalue()


def assert_exercise(name, right, wrong):
    """Check an exercise on answers as learners write them.

    An answer is the body of the function. Each of `right` must pass, in the
    page and in the notebook. `wrong` holds pairs of a phrase and an answer,
    which must fail in both, and get a hint with that phrase in the page.
    """
    assert len(set(right)) >= 2, "give two differently written right answers"
    assert wrong, "give a wrong answer"
    for body in right:
        result = verdict(name, body)
        assert result.passed, f"{body}\n{result}"
        said = notebook_verdict(name, completed(name, body))
        assert "Correct!" in said, f"{body}\n{said}"
    for phrase, body in wrong:
        english = verdict(name, body)
        assert not english.passed, f"this passes:\n{body}"
        assert phrase in english.messages[0], f"{body}\n{english}"
        korean = verdict(name, body, translator("ko"))
        assert not korean.passed and re.search("[가-힣]", korean.messages[0])
        # A cell that cannot be read, or that waits or exits, gets no check.
        if not re.search(r"Syntax|Indentation|EOF|SystemExit", str(english)):
            said = notebook_verdict(name, completed(name, body))
            assert said and "Correct!" not in said, f"{body}\n{said}"
