"""Counting shuffles gives the lesson's p-values, and t agrees with it."""

from fractions import Fraction
from itertools import permutations

import numpy as np
from pytest import approx

from tests.support.ames import TABLE, ols
from tests.support.formulas import check_formulas
from tests.support.grading import assert_exercise

FORTY = ols("price ~ bedrooms", TABLE[::75])


def symbols(tex, worked):
    return {
        "p": 1 / 60,
        r"\mathrm{slope}": FORTY.params["bedrooms"],
        r"\mathrm{SE}": FORTY.bse["bedrooms"],
        "t": FORTY.tvalues["bedrooms"],
    }, {}


def test_the_formulas_hold():
    check_formulas("significance", symbols, [(r"{\mathrm{SE}}", "{2}")])


def exact_slope(prices):
    return Fraction(sum(dx * y for dx, y in zip(range(-2, 3), prices)), 10)


def test_only_the_real_order_and_its_reverse_are_as_steep(variables):
    real = (130, 260, 390, 420, 550)
    steep = [y for y in permutations(real) if abs(exact_slope(y)) >= 100]
    assert steep == [real, real[::-1]]
    facts = variables("luck_facts")
    assert (facts["as_steep"], facts["count"]) == (2, 120)
    assert facts["shown_slopes"] == approx([19, -48, 74])
    assert sum(variables("plot_luck_slopes")["piles"].values()) == 118


def test_the_shuffles_are_as_wide_as_the_standard_error(variables):
    found = variables("plot_luck_bell")
    assert found["spread"] == approx(FORTY.bse["bedrooms"], rel=0.05)
    assert found["beyond"] == approx(0.05, abs=0.012)
    facts = variables("forty_facts")
    assert facts["slope"] == facts["error"] == 20_000
    assert round(facts["area_t"], 1) == round(163 / 22, 1)


def test_shuffling_gives_the_textbook_p_value(variables):
    assert FORTY.nobs == 40
    p = variables("shuffled_slopes")["p"]
    assert p == approx(FORTY.pvalues["bedrooms"], abs=0.03)
    assert ols("price ~ bedrooms", cov_type="HC3").pvalues["bedrooms"] < 1e-9


def test_random_prices_give_the_p_value(variables):
    share = variables("chance_t_values")["as_large"] / 10_000
    assert share == approx(0.0175, abs=0.004)


def test_the_exercise_p_value():
    right = [
        "return sum(abs(s) >= abs(slope) for s in shuffled) / len(shuffled)",
        """
        gentle = [s for s in shuffled if -abs(slope) < s < abs(slope)]
        return 1 - len(gentle) / len(shuffled)
        """,
    ]
    wrong = [
        (
            "steep fall",
            right[0].replace("abs(s)", "s"),
        ),
        ("the count", "return sum(abs(s) >= abs(slope) for s in shuffled)"),
    ]
    assert_exercise("p_value", right, wrong)


def test_two_thirds_of_the_shuffles_lie_within_20_000(variables):
    found, rng = variables("plot_luck_bell"), np.random.default_rng(1)
    shuffles = rng.permuted([found["y"]] * 5000, axis=1)
    slopes = np.polyfit(found["x"], shuffles.T, 1)[0]
    assert np.mean(abs(slopes) < 20_000) == approx(2 / 3, abs=0.03)
