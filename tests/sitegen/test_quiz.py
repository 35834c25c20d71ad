"""A quiz is read as it is written, and a faulty one stops the build."""

import pytest

from sitegen.pages import quiz
from sitegen.pages.lesson import parse
from sitegen.tools import CourseError


def read(*lines):
    text = "".join(f"    {line}\n" for line in ["ask: Well?", *lines])
    return quiz.read(parse(f"::: quiz name\n{text}")[1])


def test_choices_keep_their_order_and_their_reasons():
    asked = read("wrong: a", "why: no", "  more", "right: b", "why: yes")
    assert [(a.text, a.why, a.right) for a in asked.answers] == [
        ("a", "no more", False),
        ("b", "yes", True),
    ]


@pytest.mark.parametrize(
    ("text", "value", "within"),
    [
        ("25,000", 25000, 0.5),
        ("$-3{,}333.33$", -3333.33, 0.005),
        ("−13.8%", -13.8, 0.05),
    ],
)
def test_a_number_is_right_to_its_last_digit(text, value, within):
    key = read(f"number: {text}", "why: so").key
    assert (key.value, key.within) == pytest.approx((value, within))


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["right: a", "why: b"], "among some"),
        (["right: a", "why: b", "wrong: c"], "after each"),
        (["right: a", "why: b", "right: c", "why: d"], "one `right:`"),
        (["number: many", "why: b"], "plain number"),
        (["number: 5", "within: 1", "why: b", "wrong: 6", "why: c"], "accept"),
    ],
)
def test_a_faulty_quiz_is_refused(lines, cause):
    with pytest.raises(CourseError, match=cause):
        read(*lines)


def test_a_count_has_its_unit_and_no_tolerance():
    asked = read("number: 9", "unit: 개", "within: 0", "why: so")
    assert (asked.unit, asked.key.value, asked.key.within) == ("개", 9, 0)
