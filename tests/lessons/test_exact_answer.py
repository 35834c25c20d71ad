"""What the lesson on the exact answer says, claim by claim."""

from fractions import Fraction as F

import numpy as np
from pytest import approx

from tests.support.descent import BEST, X, Y, after
from tests.support.formulas import check_formulas
from tests.support.oracle import exact_fit


def symbols(tex, worked):
    """Return the values at the best line: the houses', or random points'."""
    x, y = np.random.default_rng(7).uniform(1, 9, (2, 5))
    if worked or "{,}" in tex:
        x, y = X[:, 1], Y
    A = np.column_stack([np.ones(len(x)), x])
    theta = np.array(exact_fit(x[:, None], y), dtype=float)
    r = A @ theta - y
    values = {"x": x, "x_i": x, "y": y, "y_i": y, "m": len(x)}
    values |= {"r": r, "r_1": r[0], "r_2": r[1], "r_3": r[2]}
    values |= {r"\theta": theta, r"\theta_0": theta[0], r"\theta_1": theta[1]}
    return values | {r"\bar{x}": x.mean(), r"\bar{y}": y.mean()}, {}


def test_the_formulas_hold():
    wrong = [
        ("2{,}700", "2{,}600"),
        (r"\sum x^2 - \bar{x}", r"\sum x^2 + \bar{x}"),
        (r"\bar{x})^2}", r"\bar{x}) x_i^2}"),
    ]
    check_formulas("exact-answer", symbols, wrong)


def test_the_squares_are_least_where_each_sum_is_zero(variables):
    x, r = np.array([1, 2, 3]), np.array([5, 3, 1])
    assert 6 + 2 * x - variables("plot_slide_and_turn")["y"] == approx(r)
    slid = [r - by for by in (0, 3, 6)]
    assert [(e @ e, e.sum()) for e in slid] == [(35, 9), (8, 0), (35, -9)]
    turned = [r - by * x for by in (0, 1, 2)]
    assert [(e @ e, e @ x) for e in turned] == [(35, 14), (21, 0), (35, -14)]


def test_the_question_on_three_rides(variables):
    x, y = np.array([1, 2, 3]), np.array([2, 3, 7])
    assert [x.sum(), y.sum(), x @ x, x @ y] == [6, 12, 14, 29]
    slope = exact_fit(x[:, None], y)[1]
    assert variables("exact_facts")["asked_slope"] == slope


def test_the_slope_is_840000_over_800(variables):
    run, facts = variables("by_hand"), variables("exact_facts")
    assert [run["products"], run["squares"]] == approx([840_000, 800])
    assert [run["theta0"], run["theta1"]] == approx(BEST)
    assert facts["products"] == approx([0, F(1280000, 3), F(1240000, 3)])
    assert exact_fit(X[:, 1:], Y) == [F(9500, 3), 1050]


def test_the_cost_is_close_though_the_intercept_is_not(variables):
    facts = variables("exact_facts")
    assert facts["ours"] == approx(after(10_000), rel=1e-10)
    assert variables("plot_distance")["ours"] == approx(after(10_000))
    assert facts["costs"] == approx([115094.46476318, F(10**6, 9)])
    assert facts["gap"][0] > 180 and facts["excess"] < 0.04


def test_the_question_on_sliding():
    r = np.array([4, -1, 3])
    assert (r.sum(), r @ r, (r - 2) @ (r - 2)) == (6, 26, 14)
