"""The checker passes right answers, and names the mistake in wrong ones."""

import json
import random
import re
from pathlib import Path

import pytest

from snippets.exercises import NAMES, load
from snippets.exercises.grader.browser import answer
from snippets.exercises.grader.check import check
from snippets.exercises.grader.diagnose import flawed, trials_of
from snippets.exercises.grader.source import parts, starter
from snippets.locale import LANGUAGES
from tests.support.grading import (
    completed,
    notebook_verdict,
    solution,
    verdict,
)

HANGUL = re.compile("[가-힣]")


def test_answers_stored_by_the_first_edition_still_pass():
    path = Path(__file__).with_name("first_edition_starters.json")
    for name, old in json.loads(path.read_bytes()).items():
        source = old.rpartition("    ...")[0] + parts(load(name).solution)[2]
        assert check(load(name), source, str).passed, source


@pytest.mark.parametrize("name", NAMES)
def test_the_cases_tell_every_mistake_from_the_solution_and_the_others(name):
    exercise = load(name)
    for hint, source in flawed(exercise):
        assert check(exercise, source, str).messages == [hint], source
        # Errors and NaN have many causes, so they cannot single one out.
        shown = [trial.shown for trial in trials_of(exercise, source)]
        assert sum(bool(re.search(r"\d|True|False", s)) for s in shown) >= 3


@pytest.mark.parametrize("name", NAMES)
def test_a_notebooks_check_cell_agrees_with_the_page(name):
    assert "Correct!" in notebook_verdict(name, solution(name))
    wrong = [source for hint, source in flawed(load(name))]
    for source in [starter(load(name), str), *wrong]:
        said = notebook_verdict(name, source)
        assert said and "Correct!" not in said, source


@pytest.mark.parametrize("exercise", ["predict", None])
@pytest.mark.parametrize(
    ("source", "phrase"),
    [
        ("print（1)", "（ (U+FF08). Type ( in"),
        ("if 1：\n    pass", "Type : in"),
        ("a = 1 ＋ 2", "Type + in"),
        ("a = ２", "Type 2 in"),
        ("print(“한글”)", 'Type " in'),
        ('print("hello”)', '” (U+201D). Type " in'),
        ("가격 = 2×3  # 평 × 값", "Type * in"),
        ("a = 3\nb = a²", "Type **2 in"),
        ("a = 1 − 2", "Type - in"),
        ("a = 1 + ₩\n2", "Type \\ in"),
        ("a = 1 → 2", "outside quotes"),
        ("def f():\n\u3000return 1", "special space, U+3000"),
        ("def f():\n    a = 1\n  \xa0 return a", "special space, U+00A0"),
        ("a\u200b = 1", "invisible character, U+200B"),
        ("x = input('area?')", "input() cannot"),
        ("import no_such_library", "not available here"),
    ],
)
def test_check_and_run_both_explain_the_keyboard_and_the_page(
    source, phrase, exercise
):
    job = {"source": source, "exercise": exercise}
    said = {}
    for language in LANGUAGES:
        reply = json.loads(answer(json.dumps(job | {"language": language})))
        said[language] = reply.get("error") or reply["verdict"]["messages"][0]
    assert phrase in said["en"]
    assert HANGUL.search(said["ko"].splitlines()[-1])


def test_odd_characters_in_strings_and_comments_are_not_blamed():
    source = "a = '“×”' +  # （30평）"
    assert "marked place" in check(load("predict"), source, str).messages[0]


def test_trying_the_function_out_below_it_costs_no_pass():
    source = solution("descend")
    long_call = "descend(0, 0, [30, 50, 10], [34, 56, 14], 0.001, 100_000)"
    assert check(load("descend"), source + long_call, str).passed
    result = check(load("descend"), source + "print(areas)", str)
    assert result.passed
    assert "NameError" in result.details["Error outside the function"]


def test_a_supplied_function_ignores_the_answers_own_names():
    source = "predict = 7\n" + solution("descend")
    assert check(load("descend"), source, str).passed


def test_only_loops_that_the_function_uses_break_the_rule():
    helper = "def total(r):\n    return sum(e * e for e in r)\n"
    for total, passes in [("total(r)", False), ("r @ r", True)]:
        body = f"r = X @ theta - y\nreturn {total} / 2 / len(y)"
        source = helper + completed("numpy_cost", body) + "for i in []: pass"
        assert check(load("numpy_cost"), source, str).passed == passes


def test_an_answer_that_is_slightly_off_never_passes():
    generator = random.Random(4)
    for _ in range(30):
        off = 1 + generator.choice([-1, 1]) * 10 ** generator.uniform(-5, 0)
        source = solution("gradient").replace("r * x", f"r * x * {off!r}")
        assert not check(load("gradient"), source, str).passed


@pytest.mark.parametrize("body", ["return 1 / 0", "pass", "return xs[0]"])
def test_a_goals_advice_waits_for_a_result_of_the_right_shape(body):
    assert "The rate" not in verdict("repair_descent", body).messages[0]


def test_a_failure_shows_input_expected_and_actual():
    body = "r = X @ theta - y[:, None]\nreturn (r**2).sum() / (2 * len(y))"
    assert verdict("numpy_cost", body).details == {
        "Input": "theta = np.array([5000.0, 1000.0])\n"
        "X = np.array([[1.0, 30.0], [1.0, 50.0], [1.0, 10.0]])\n"
        "y = np.array([34000.0, 56000.0, 14000.0])",
        "Expected": "500000",
        "Your result": "841500000",
    }


def test_a_traceback_has_only_the_learners_lines():
    source = "def predict(a, b, x):\n    import json\n    json.loads('')\n"
    text = check(load("predict"), source, str).details["Your result"]
    assert re.findall(r'File "(.*)", line (\d+)', text) == [("main.py", "3")]
    assert "json.loads('')" in text and "JSONDecodeError" in text


@pytest.mark.parametrize(
    ("source", "phrase"),
    [
        ("def h(a, b, x): return a + b * x", "no function of that name"),
        ("", "no function of that name"),
        ("def predict(x): return x", "other parameters"),
        ("\0", "cannot read"),
        ("def predict(a, b, x): ...\nreturn a + b * x", "indentation"),
    ],
)
def test_a_function_that_cannot_be_called_is_explained(source, phrase):
    assert phrase in check(load("predict"), source, str).messages[0]


@pytest.mark.parametrize(
    "body",
    [
        "while True: pass",
        "while True:\n  try: print('again')\n  except Exception: pass",
        "while True:\n  try:\n    while True: x += 1\n  except: pass",
        "return [n for n in iter(int, 1) if n]",
    ],
)
def test_an_endless_loop_is_ended(body):
    result = verdict("predict", body, seconds=0.05)
    assert not result.passed and "out of time" in result.messages[0]
    assert "at line 3." in result.messages[0]


def test_prints_are_shown_but_capped_and_a_main_block_is_not_run():
    body = "print('x' * 10**6)\nreturn theta0 + theta1 * x"
    source = completed("predict", body) + "if __name__ == '__main__': 1 / 0"
    result = check(load("predict"), source, str)
    assert result.passed
    assert 1000 < len(result.details["Printed"]) < 3000


@pytest.mark.parametrize(
    "below",
    [
        "cost = cost(1, 2, [3], [4])",
        "for cost in [cost(1, 2, [3], [4])]: print(cost)",
        "cost = cost(1, 2, [3], [4])\ncost(1, 2, [3], [4])",
        "square = square(3)",
    ],
)
def test_a_function_survives_the_reuse_of_its_name(below):
    above = "from __future__ import annotations\n"
    above += "def square(r: Real): return r * r\n"
    body = """
        r = [theta0 + theta1 * x - y for x, y in zip(xs, ys)]
        return sum(map(square, r)) / 2 / len(r)
        """
    source = above + completed("cost", body) + below
    assert check(load("cost"), source, str).passed


def test_the_lessons_code_may_be_imported_but_not_a_solution():
    source = "from snippets.one_feature import predict\n" + solution("cost")
    assert check(load("cost"), source, str).passed
    result = check(load("cost"), "from snippets.exercises.cost import *", str)
    assert not result.passed and "yourself" in result.messages[0]
