"""What the lesson on curvature says, claim by claim."""

from fractions import Fraction as F

import numpy as np
import pytest
from pytest import approx

from snippets import with_numpy
from snippets.examples.curvature.diagnose_houses import diagnose
from snippets.examples.learning_rate import error_factor
from snippets.houses import M2_PER_PYEONG
from tests.support.descent import GUESS, X, Y
from tests.support.formulas import check_formulas

TWO_POINTS, TWO_TARGETS = np.array([[2.0], [4]]), np.array([6, 12])
FOUR_POINTS = np.array([[1.0, 0], [1, 0], [1, 3], [1, 5]])
ZEROS = np.zeros(4)  # with these targets, the parameters are the errors


@pytest.fixture
def facts(variables):
    return variables("rate_facts")


def rises(alpha, unit=1):
    """Return whether the cost ends far above where it began."""
    A = X * [1, unit]
    end = with_numpy.descend(GUESS, A, Y, alpha, 120)
    return with_numpy.cost(end, A, Y) > 10 * with_numpy.cost(GUESS, A, Y)


def symbols(tex, worked):
    """Return the values for the two points, or for the four."""
    if "g_0" in tex:
        g = with_numpy.gradient(np.array([0.7, -1.3]), FOUR_POINTS, ZEROS)
        return {"e_0": 0.7, "e_1": -1.3, "g_0": g[0], "g_1": g[1]}, {}
    if "lambda" in tex:
        limit, condition = diagnose(FOUR_POINTS[:, 1:])
        values = {r"\lambda_{\max}": 9, r"\lambda_{\min}": 0.5}
        return values | {r"\alpha": limit, r"\kappa": condition}, {}
    [slope] = with_numpy.descend(
        np.array([5.5]), TWO_POINTS, TWO_TARGETS, 0.03, 1
    )
    values = {"x": TWO_POINTS[:, 0], "m": 2, "c": 10, "e": 2.5}
    return values | {r"\alpha": 0.03}, {"e": slope - 3}


def test_the_formulas_hold():
    wrong = [(r"\frac{2}", r"\frac{1}"), ("(1 - ", "(1 + "), ("8.5", "8")]
    check_formulas("curvature", symbols, wrong)


@pytest.mark.parametrize(
    "alpha, expected", [(0.05, 1), (0.1, 0), (0.2, -8), (0.3, -64)]
)
def test_an_error_of_8_after_three_steps(alpha, expected):
    end = with_numpy.descend(np.array([11]), TWO_POINTS, TWO_TARGETS, alpha, 3)
    assert end - 3 == approx([expected])


def test_two_directions_are_only_stretched():
    table = {(1, 0): [1, 2], (1, 4): [9, 36], (4, -1): [2, -0.5]}
    for error, expected in table.items():
        found = with_numpy.gradient(np.array(error), FOUR_POINTS, ZEROS)
        assert found == approx(expected)


def test_each_part_shrinks_by_its_own_factor():
    end = with_numpy.descend(np.array([5, 3]), FOUR_POINTS, ZEROS, 0.1, 1)
    assert end == approx([3.9, -0.55])


def test_a_tenth_is_left_after_two_steps_or_ten_thousand(facts):
    assert facts["fast"] ** 2 < 0.1 < abs(facts["fast"])
    assert facts["slow"] ** 10_000 == approx(0.1, abs=0.005)
    assert facts["condition"] == approx(5110.92, abs=0.005)


def test_scaling_brings_the_condition_number_down_to_one(variables):
    assert diagnose(X[:, 1:]) == approx((0.00171315, 5110.92), rel=1e-5)
    run = variables("diagnose_houses")
    assert [run["limit"], run["condition"]] == approx([2, 1])


def test_one_over_c_lands_and_two_over_c_mirrors(facts):
    assert error_factor.errors(1 / facts["c"]) == [100, 0, 0, 0]
    assert error_factor.errors(2 / facts["c"]) == [100, -100, 100, -100]


def test_the_question_on_two_steps(facts):
    A, y = np.array([[10**0.5]]), np.zeros(1)  # a curvature of 10
    for steps, name in [(1, "once"), (2, "twice")]:
        error = with_numpy.descend(np.array([80]), A, y, 0.15, steps)
        assert error == approx([facts[name]])


def test_the_curvatures_solve_the_characteristic_equation(variables):
    run = variables("stability_limit")
    assert run["flat"] + run["steep"] == approx(1 + F(3500, 3))
    assert run["flat"] * run["steep"] == approx(F(800, 3))
    assert run["limit"] == approx(0.00171315, abs=5e-9)


def test_square_metres_cut_the_limit_elevenfold(facts):
    assert round(facts["limit"] / facts["limit_m2"]) == 11
    assert rises(0.001, M2_PER_PYEONG)
    assert not rises(0.99 * facts["limit_m2"], M2_PER_PYEONG)
