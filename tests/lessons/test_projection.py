"""What the lesson on correlation and projection says, claim by claim."""

from fractions import Fraction as F

import numpy as np
import pytest
from pytest import approx

from tests.support.formulas import check_formulas
from tests.support.grading import assert_exercise
from tests.support.oracle import exact_fit

HOURS, SCORES = np.array([0, 1, 2]), np.array([1, 5, 3])


def symbols(tex, worked):
    """Return the values at the best line: the students' or random points'."""
    x, y = np.random.default_rng(7).uniform(1, 9, (2, 5))
    if worked or "(1, 1, 1)" in tex:
        x, y = HOURS, SCORES
    intercept, slope = np.array(exact_fit(x[:, None], y), dtype=float)
    values = {"x": x, "y": y, "h": intercept + slope * x}
    values |= {r"\theta_0": intercept, r"\theta_1": slope}
    values |= {r"\bar{x}": x.mean(), r"\bar{y}": y.mean()}
    values |= {r"\sigma_x": x.std(), r"\sigma_y": y.std()}
    return values | {r"\rho": np.corrcoef(x, y)[0, 1]}, {}


def test_the_formulas_hold():
    wrong = [
        (r"{\sigma_y}{\sigma_x}", r"{\sigma_x}{\sigma_y}"),
        ("(0, 1, 2)", "(1, 2, 3)"),
    ]
    check_formulas("projection", symbols, wrong)


def test_the_students_line_is_two_plus_x():
    assert exact_fit(HOURS[:, None], SCORES) == [2, 1]
    assert np.cov(HOURS, SCORES, bias=True)[0, 1] == approx(F(2, 3))


def test_the_houses_correlation_is_nearly_one(variables):
    squared = F(840_000**2, 800) / F(2_648_000_000, 3)
    rho = variables("projection_facts")["houses_rho"]
    assert rho**2 == approx(squared, rel=1e-12)


def test_each_cloud_has_the_correlation_written_on_it(variables):
    run = variables("plot_correlations")
    found = [np.corrcoef(run["x"], y)[0, 1] for y in run["clouds"]]
    assert found == approx([0.95, 0.5, 0, -0.95])


def test_the_residual_is_at_right_angles_to_both_columns(variables):
    run = variables("right_angles")
    assert run["h"] == [2, 3, 4] and run["r"] == [1, -2, 1]
    assert sum(run["r"]) == HOURS @ run["r"] == 0


@pytest.mark.parametrize("theta", [(1, 1), (0, 0), (2.1, 0.9)])
def test_any_other_residual_is_a_hypotenuse(variables, theta):
    shortest = variables("projection_facts")["shortest"]
    h = theta[0] + theta[1] * HOURS
    in_plane = np.linalg.norm(h - (2 + HOURS))
    assert np.linalg.norm(h - SCORES) == approx(np.hypot(shortest, in_plane))


def test_the_exercise_correlation():
    right = [
        "from statistics import correlation as rho; return rho(xs, ys)",
        """
        import numpy as np
        dx, dy = np.array(xs) - np.mean(xs), np.array(ys) - np.mean(ys)
        return np.mean(dx * dy) / np.std(xs) / np.std(ys)
        """,
    ]
    wrong = [
        (
            "the covariance",
            "import numpy as np; return np.cov(xs, ys, bias=True)[0, 1]",
        )
    ]
    assert_exercise("correlation", right, wrong)


def test_a_town_with_half_the_correlation_gets_half_the_rise(variables):
    x = 30 + 10 * np.array([1, 1, 1, 1, -1, -1, -1, -1])
    y = 40000 + 12000 * np.array([1, 1, 1, -1, -1, -1, -1, 1])
    assert [x.std(), y.std()] == [10, 12000]
    assert np.corrcoef(x, y)[0, 1] == approx(0.5)
    intercept, slope = exact_fit(x[:, None], y)
    assert (
        variables("projection_facts")["town_price"] == intercept + 40 * slope
    )
