"""Reading a lesson, and setting its numbers, formulas and code."""

import pytest
from bs4 import BeautifulSoup

from sitegen.assets.maths import typeset
from sitegen.pages.breaks import without_bad_breaks
from sitegen.pages.lesson import Lesson, parse, written
from sitegen.pages.listing import highlight
from sitegen.programs.examples import run_examples
from sitegen.tools import SNIPPETS, CourseError


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("::: picture first_guess", "Cannot read"),
        ("::: example first_guess\n    colour: red", "Cannot read"),
        ("::: figure plot_mean\n    caption: A line.", "needs `alt:`"),
        ("::: example nothing_at_all", "No example is named"),
        ("By [[first_guess:,.0f]] won", r"Cannot read \[\[first_guess:"),
        ("$[[first-guess.h40]]$", r"Cannot read \[\[first-guess"),
        ("[[first_guess.h40] won", r"Cannot read \[\[first_guess"),
        ("[first_guess.h40]] won", r"Cannot read \[first_guess"),
        ("[[first_guess.h50]]", r"first_guess.h50\]\] names no number"),
    ],
)
def test_a_faulty_lesson_is_refused(tmp_path, text, message):
    (tmp_path / "page.md").write_text(text, encoding="utf-8")
    with pytest.raises(CourseError, match=message):
        lesson = Lesson(tmp_path / "page.md", "en")
        run_examples(lesson.examples.values())
        lesson.fill(text)


def test_a_directive_keeps_its_indent_and_joins_its_lines():
    text = (
        "  ::: exercise cost\n      task: One\n        two\n      hint: x\nEnd"
    )
    _, directive, rest = parse(text)
    assert directive.options == {"task": "One two", "hint": "x"}
    assert (directive.indent, rest) == ("  ", "End\n")


@pytest.mark.parametrize(
    ("value", "spec", "prose", "tex"),
    [
        (-1234.5, ",.1f", "−1,234.5", "-1{,}234.5"),
        (-1e-9, ".2f", "0.00", "0.00"),
    ],
)
def test_numbers_are_written_as_print_would(value, spec, prose, tex):
    assert written(value, spec, False) == prose
    assert written(value, spec, True) == tex


def test_a_tex_typo_is_refused():
    with pytest.raises(CourseError, match=r"\\thetta"):
        typeset(r'<span class="arithmatex">\(\thetta\)</span>')


@pytest.mark.parametrize("name", ["pure_python.py", "with_spark.py"])
def test_a_listing_is_its_source_to_the_letter(name):
    source = (SNIPPETS / name).read_text("utf-8") + 'x = "<&>"  # 한 줄\n'
    assert BeautifulSoup(highlight(source), "html.parser").text == source


@pytest.mark.parametrize(
    ("html", "unbroken"),
    [
        ('<span class="arithmatex">x</span>에서는 큽니다', ["x에서는"]),
        ('값(<span class="arithmatex">x</span>)이 a', ["(x)이"]),
        ('a <span class="arithmatex">x</span> b', []),
        ("<code>--no-header a-b -m</code> --c", ["--no-header", "-m"]),
    ],
)
def test_what_must_stay_on_one_line(html, unbroken):
    soup = BeautifulSoup(without_bad_breaks(html), "html.parser")
    assert [span.text for span in soup.select(".unbroken")] == unbroken
    assert soup.text == BeautifulSoup(html, "html.parser").text


def test_a_formula_in_a_choice_has_a_name():
    tex = r"-\frac{a+b}{2} &lt; \sqrt{\theta_0^2}"
    html = typeset(
        rf'<label><span class="arithmatex">\({tex}\)</span></label>'
    )
    assert 'aria-label="−(a+b)/2&lt;√(θ_0^2)"' in html
