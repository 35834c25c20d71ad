"""The exact solver keeps its digits where the usual shortcuts lose them."""

import numpy as np
import pytest

from snippets.least_squares import fit
from tests.support.oracle import exact_fit, exact_predictions


def digits(theta, X, y):
    """Return the number of correct digits in the worst parameter."""
    exact = np.array(exact_fit(X, y), dtype=float)
    return -np.log10(max(abs(theta / exact - 1).max(), 1e-16))


def powers(x, degree):
    return np.asarray(x, dtype=float)[:, None] ** np.arange(1, degree + 1)


@pytest.mark.parametrize(
    ("x", "degree", "at_least"),
    [
        (np.arange(1, 21) * 1.5e5, 2, 12),
        (np.arange(21), 5, 9),
        (np.linspace(-9, -3, 60), 10, 6),  # of full rank, but only just
    ],
)
def test_polynomials_in_raw_powers(x, degree, at_least):
    X, y = powers(x, degree), np.random.default_rng(0).normal(5, 1, len(x))
    assert digits(fit(X, y), X, y) >= at_least


@pytest.mark.parametrize("closeness", range(9))
def test_loses_the_condition_number_once_not_twice(closeness):
    rng = np.random.default_rng(closeness)
    a, b = rng.normal(size=(2, 40))
    X = np.column_stack([a, a + b * 10.0**-closeness])
    y = 3 + X @ [2, 5]
    assert digits(fit(X, y), X, y) >= 13 - closeness


@pytest.mark.parametrize("alike", [False, True])
def test_many_blocks_of_sorted_rows(alike):
    x = np.arange(50_003.0)
    X = np.column_stack([1e8 + x, x % 7 + 100 * x * alike])
    wobble = np.convolve(x[3:] % 2 * (x[3:] % 7 == 3), [1, -2, 1, 0])
    # Second differences away from the saw's jumps are orthogonal to X.
    theta = fit(X, 5e8 + X @ [2, -3] + 1000 * wobble)
    assert theta == pytest.approx([5e8, 2, -3], rel=1e-7)


def test_a_repeated_feature_is_found_behind_a_large_offset():
    x = 1e8 + np.array([10.0, 20, 30, 40, 50, 35])
    y = [14, 23, 34, 46, 56, 39]
    X = np.column_stack([x, x * 400 / 121])
    expected = exact_predictions(exact_fit(X[:, :1], y), X[:, :1])
    theta = fit(X, y)
    assert abs(theta[1:]).max() < 2
    assert exact_predictions(theta, X) == pytest.approx(expected, rel=1e-7)


def test_more_features_than_rows_are_fitted_perfectly():
    X, y = np.random.default_rng(1).normal(size=(3, 6)), [1, 5, 2]
    assert exact_predictions(fit(X, y), X) == pytest.approx(y)


@pytest.mark.parametrize("closeness", range(9))
def test_a_table_too_large_for_the_widest_floats(closeness):
    rng = np.random.default_rng(closeness)
    a, b, noise = rng.normal(size=(3, 600))
    X = np.column_stack([a, a + b * 10.0**-closeness])
    y = 3 + X @ [2, 5] + noise * 10.0**-closeness
    assert digits(fit(X, y), X, y) >= 13 - closeness


def test_every_level_of_a_category_is_fitted():
    rng = np.random.default_rng(2)
    levels = np.eye(5)[rng.integers(0, 4, 200)]  # the last never occurs
    X = np.column_stack([rng.normal(80, 20, 200), levels])
    y = X @ [3, 0, 50, -20, 10, 0] + rng.normal(size=200)
    expected = exact_predictions(exact_fit(X[:, :4], y), X[:, :4])
    assert exact_predictions(fit(X, y), X) == pytest.approx(expected, 1e-12)


@pytest.mark.parametrize("offset", [0, 2000, 1e8])
@pytest.mark.parametrize("blur", [0, 1e-7])
def test_levels_that_repeat_the_intercept_exactly_or_nearly(offset, blur):
    rng = np.random.default_rng(3)
    levels = np.eye(4)[rng.integers(4, size=300)]
    levels[:, 0] += blur * rng.normal(size=300)
    X = np.column_stack([offset + rng.normal(size=300), levels])
    y = X[:, 0] - offset + levels @ [1, 2, 3, 4] + rng.normal(size=300)
    independent = X if blur else X[:, :-1]
    expected = exact_predictions(exact_fit(independent, y), independent)
    assert exact_predictions(fit(X, y), X) == pytest.approx(expected, abs=1e-6)
