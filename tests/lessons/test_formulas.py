"""Every lesson's formulas are checked, by an evaluator that reads TeX."""

import numpy as np
import pytest

from tests.support.formulas import displayed
from tests.support.paths import ROOT
from tests.support.tex import claims, evaluate

PAGES = sorted(path.stem for path in ROOT.glob("docs/en/*.md"))


@pytest.mark.parametrize("page", [page for page in PAGES if displayed(page)])
def test_a_lesson_checks_its_formulas(page):
    path = ROOT / f"tests/lessons/test_{page.replace('-', '_')}.py"
    called = path.exists() and "check_formulas(" in path.read_text("utf-8")
    assert called, f"call check_formulas in {path.name}"


@pytest.mark.parametrize(
    ("tex", "expected"),
    [
        (r"\begin{bmatrix} 1 & 2 \\ 3 & 4 \end{bmatrix} v", [-5, -7]),
        (r"\begin{bmatrix} 2 & 0 \\ 0 & 4 \end{bmatrix}^{-1} v", [1.5, -1]),
        (r"\sum_{i=1}^{m} |v| + \lVert v \rVert", 12),
        (r"v \cdot v / \bar{x}_1 - v^\top v", -12.5),
        (r"\max(0, v) + \log \exp(2)", [5, 2]),
    ],
)
def test_the_evaluator_reads_matrices_and_functions(tex, expected):
    [(left, _, _)] = claims(tex + " = 0")
    values = {"v": np.array([3.0, -4.0]), r"\bar{x}_1": 2}
    assert evaluate(left, values) == pytest.approx(expected)
