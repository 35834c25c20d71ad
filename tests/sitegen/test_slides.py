"""A deck borrows from the lessons, and is cut into timed slides."""

import re

import pytest
from bs4 import BeautifulSoup

from sitegen.pages import slides
from sitegen.pages.lesson import Directive, borrowing, parse
from sitegen.programs.examples import Example, find
from sitegen.programs.runner import Run
from sitegen.tools import CourseError
from tests.support.paths import ROOT, page_names, page_source

DECK = ROOT / "docs" / "en" / "slides" / "1.md"


def directives(text):
    return [block for block in parse(text) if isinstance(block, Directive)]


@pytest.mark.parametrize("language", ["ko", "en"])
def test_a_deck_takes_a_question_and_an_alt_text_from_its_language(language):
    text = "::: quiz residual_sign\n\n::: figure plot_mean\n    caption: Own"
    path = ROOT / "docs" / language / "slides" / "1.md"
    quiz, figure = directives(borrowing(text, path))
    lent = {
        d.name: d for d in directives(page_source(language, "hypothesis.md"))
    }
    assert quiz == lent["residual_sign"]
    assert figure.options == lent["plot_mean"].options | {"caption": "Own"}


def test_a_question_that_no_lesson_has_is_named():
    with pytest.raises(CourseError, match="No lesson has the quiz nonesuch"):
        borrowing("::: quiz nonesuch", DECK)


@pytest.mark.parametrize("kind", [r"(?s)\$\$.+?\$\$", r"\[\[\w+\..+?\]\]"])
def test_every_formula_and_number_is_one_that_a_lesson_has_checked(kind):
    def found(wanted):
        texts = (page_source("en", n) for n in page_names("en") if wanted(n))
        return {" ".join(x.split()) for x in re.findall(kind, "".join(texts))}

    shown = found(lambda name: name.startswith("slides/"))
    assert shown and shown - found(lambda name: "/" not in name) == set()


def test_a_rule_continues_a_slide_and_shares_its_time():
    html = slides.sections(
        '<h1 id="a" minutes="2">A</h1><blockquote><p>Greet.</p></blockquote>'
        '<h2 id="b" minutes="3">B</h2><blockquote><p>Vote.</p></blockquote>'
        "<p>Why?</p><hr /><p>Because.</p>"
    )
    found = [
        (s["id"], s["data-timing"], s.div.get_text(" "), s.aside.get_text(" "))
        for s in BeautifulSoup(html, "html.parser")("section")
    ]
    assert found == [
        ("a", "120", "A", "0:00–2:00 Greet."),
        ("b", "90", "B Why?", "2:00–5:00 Vote."),
        ("b-2", "90", "B Because.", "2:00–5:00 Vote."),
    ]


@pytest.mark.parametrize(
    "html",
    [
        '<h2 id="b">Untimed</h2><blockquote>Vote.</blockquote>',
        '<h2 id="b" minutes="3">Untimed</h2>',
    ],
)
def test_a_slide_needs_minutes_and_notes(html):
    with pytest.raises(CourseError, match="Untimed needs minutes"):
        slides.sections(html)


def test_show_chooses_a_part_of_an_example():
    example = Example(find("guess_cost"), "en", run=Run(output="J = 1\n"))

    def shown(choice):
        text = f"::: example guess_cost cost\n    show: {choice}"
        part = slides.excerpt(example, directives(text)[0])
        return "def cost" in part.code, "print(" in part.code, part.output

    assert shown("all") == (True, True, "J = 1\n")
    assert shown("code") == (True, True, "")
    assert shown("definitions") == (True, False, "")
    assert shown("output") == (False, False, "J = 1\n")
    with pytest.raises(CourseError, match="`show: most` is not all or"):
        shown("most")
