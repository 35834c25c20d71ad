"""Check that the formulas which a lesson displays are true of the code.

A lesson's test supplies `symbols(tex, worked)`. It returns the values of a
formula's symbols, and their values after an arrow (or an empty dict).
`worked` says that the formula holds placeholders, and so rounded numbers.
"""

import re

import numpy as np

from sitegen.pages.lesson import Lesson
from sitegen.programs.examples import run_examples
from tests.support.paths import ROOT
from tests.support.tex import claims, evaluate


def displayed(page):
    """Return a page's display formulas; parity covers the other language."""
    text = (ROOT / f"docs/en/{page}.md").read_text(encoding="utf-8")
    return re.findall(r"\$\$(.+?)\$\$", text, re.S)


def holds(tex, symbols, worked=False):
    now, later = symbols(tex, worked)
    slack = 0.0051 if worked else 1e-9
    verdicts = []
    for left, relation, right in claims(tex):
        names = later if relation == r"\leftarrow" else now
        a, b = evaluate(left, names), evaluate(right, now)
        verdicts.append(np.allclose(a, b, rtol=1e-9, atol=slack))
    return bool(verdicts) and all(verdicts)


def check_formulas(page, symbols, wrong_edits):
    """Assert that each formula holds, and that no (old, new) edit does."""
    lesson = Lesson(ROOT / f"docs/en/{page}.md", "en")
    run_examples(lesson.examples.values())
    formulas = displayed(page)
    assert formulas
    for tex in formulas:
        filled = lesson.fill(f"$${tex}$$").strip("$")
        assert holds(filled, symbols, worked="[[" in tex), filled
    for old, new in wrong_edits:
        tex = next(t for t in formulas if old in t and "[[" not in t)
        assert not holds(tex.replace(old, new), symbols), (old, new)
