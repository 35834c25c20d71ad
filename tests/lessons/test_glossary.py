"""The glossary is whole in both languages, and what it says is true."""

import math
import shutil

import pytest
import sympy
from bs4 import BeautifulSoup

from sitegen.pages import glossary
from snippets.houses import areas, prices
from tests.support.paths import ROOT

DOCS = ROOT / "docs"
TERMS = glossary.terms(DOCS)


@pytest.mark.parametrize("language, folder", [("ko", ""), ("en", "en")])
def test_every_term_has_its_anchor_names_and_lesson(site, language, folder):
    html = (site / folder / "glossary" / "index.html").read_bytes()
    page = BeautifulSoup(html, "html.parser")
    assert {term["id"] for term in page.select(".term")} == set(TERMS)
    for key, term in TERMS.items():
        heading = page.find(id=key)
        notes = heading.find_next(class_="term-notes")
        assert term["ko"]["names"][0] in heading.text
        assert term["en"]["names"][0] in heading.text
        for name in term[language]["names"]:
            assert name in heading.text + notes.text
        assert notes.a["href"] == "../" + term["lesson"].replace(".md", "/")


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ('"models"', '"model"', "has no section model. Choose from models"),
        ("ko.text =", "ko.txt =", r"machine-learning\] has no ko.text"),
        ("heading =", "headings =", r"machine-learning\] has no heading"),
    ],
)
def test_a_faulty_term_is_named(tmp_path, right, wrong, message):
    shutil.copy(DOCS / "notation.toml", tmp_path)
    shutil.copytree(DOCS / "terms", tmp_path / "terms")
    path = tmp_path / "terms" / "hypothesis.toml"
    path.write_text(path.read_text("utf-8").replace(right, wrong, 1), "utf-8")
    page = (DOCS / "en" / "glossary.md").read_text("utf-8")
    with pytest.raises(ValueError, match=message):
        glossary.fill(page, tmp_path, "en")


def descent(divisor, alpha, steps):
    """Descend on the sum of squares over a divisor, derived by SymPy."""
    t = sympy.symbols("t:2")
    total = sum((t[0] + t[1] * x - y) ** 2 for x, y in zip(areas, prices))
    slopes = sympy.lambdify(t, [(total / divisor).diff(one) for one in t])
    theta = [5000, 1000]
    for _ in range(steps):
        theta = [old - alpha * g for old, g in zip(theta, slopes(*theta))]
    return theta


@pytest.mark.parametrize("divisor, factor", [(3, 2), (2, 3), (1, 6)])
def test_other_costs_take_our_steps_at_a_divided_rate(divisor, factor):
    ours = descent(6, 0.001, 50)
    assert descent(divisor, 0.001 / factor, 50) == pytest.approx(ours)


def test_the_example_takes_the_first_step_three_times(variables):
    steps = variables("cost_conventions")["steps"].values()
    for (alpha, *theta), divisor in zip(steps, [6, 3, 1], strict=True):
        assert theta == pytest.approx(descent(divisor, alpha, 1), rel=1e-12)
        assert theta == pytest.approx([14999 / 3, 3010 / 3], rel=1e-12)


def test_our_rate_diverges_on_the_mean_squared_error():
    assert math.hypot(*descent(3, 0.001, 200)) > 1e20


def test_the_glossary_offers_no_notebook(site):
    for folder in (site / "glossary", site / "en" / "glossary"):
        assert ".ipynb" not in (folder / "index.html").read_text("utf-8")
        assert not list(folder.glob("*.ipynb"))
