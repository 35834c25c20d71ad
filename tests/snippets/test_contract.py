"""What every `fit` promises, against exact fractions."""

import copy
import importlib
import math
import random
from datetime import date
from fractions import Fraction

import numpy as np
import pytest

from snippets import pure_python, with_numpy
from tests.support.oracle import exact_fit, exact_predictions

MODULES = [
    "pure_python",
    "with_numpy",
    "with_sklearn",
    "with_spark",
    "least_squares",
]
X, Y = [[30], [50], [10]], [34000, 56000, 14000]
AREAS = [10, 20, 30, 40, 50, 35, 15]
PRICES = [14000, 23500, 34000, 46100, 56000, 39000, 19900]


@pytest.fixture(params=MODULES)
def fit(request):
    if request.param == "with_spark":
        request.getfixturevalue("spark")
    if request.param == "with_sklearn":
        pytest.importorskip("sklearn")
    return importlib.import_module(f"snippets.{request.param}").fit


def test_the_oracle_gives_the_known_optimum():
    assert exact_fit(X, Y) == [Fraction(9500, 3), 1050]


CASES = {
    "three houses": (X, Y),
    "square metres": ([[x * 400 / 121] for [x] in X], Y),
    "won as int64": (np.array(X), np.array(Y) * 100_000),
    "float32": (np.array(X, np.float32), np.array(Y, np.float32)),
    "near 1e8": ([[1e8 + x] for [x] in X], Y),
    "target near 1e12": (X, [1e12 + price for price in Y]),
    "tiny": ([[x * 1e-12] for [x] in X], [price * 1e-15 for price in Y]),
    "nanoseconds": ([[1e16], [2e16], [7e16]], [1, 2, 4]),
    "near the limits": ([[x * 1e-101] for [x] in X], [p * 1e95 for p in Y]),
    "two rows": (X[:2], Y[:2]),
    "scales apart": (
        [[a, b * 1e9] for a, b in zip(AREAS, [3, 1, 4, 2, 5, 9, 2])],
        PRICES,
    ),
    "a square": ([[a, a * a] for a in AREAS], PRICES),
}


@pytest.mark.parametrize("case", CASES)
def test_finds_the_exact_answer(fit, case):
    X, y = CASES[case]
    expected = [float(t) for t in exact_fit(X, y)]
    assert list(fit(X, y)) == pytest.approx(expected, rel=1e-8, abs=0)


@pytest.mark.parametrize("seed", range(4))
def test_random_data(fit, seed):
    rng = random.Random(seed)
    scales = [10 ** rng.uniform(-6, 6) for _ in range(1 + 2 * seed)]
    X = [[rng.gauss(3, 1) * s for s in scales] for _ in range(30)]
    y = [rng.gauss(100, 30) for _ in X]
    expected = [float(t) for t in exact_fit(X, y)]
    assert list(fit(X, y)) == pytest.approx(expected, rel=1e-7, abs=0)


def test_any_scale_offset_and_number_of_rows(fit):
    rng = np.random.default_rng(3)
    for _ in range(3 if "spark" in fit.__module__ else 60):
        d = rng.integers(1, 4)
        m = d + rng.choice([4, 9, 40, 300])
        offsets = 10 ** rng.uniform(-2, 9, d + 1) * rng.integers(-1, 2, d + 1)
        table = rng.normal(size=(m, d + 1)) + offsets
        table *= 10 ** rng.uniform(-60, 60, d + 1)
        X, y = table[:, :-1], table[:, -1]
        exact = np.array(exact_fit(X, y), dtype=float)
        # The error of a slope counts by what it does to the predictions.
        reach = y.std() / X.std(axis=0)
        scale = [abs(y.mean()) + y.std() + reach @ abs(X.mean(axis=0)), *reach]
        assert (abs(fit(X, y) - exact) < 1e-9 * np.array(scale)).all()


NEEDLESS = {
    "constant": lambda area: 84.97,
    "constant but for rounding": lambda area: 0.1 * area / area,
    "ones": lambda area: 1,
    "doubled": lambda area: 2 * area,
    "other unit": lambda area: area * 400 / 121,
}


@pytest.mark.parametrize("column", NEEDLESS)
def test_a_needless_column_leaves_the_predictions_right(fit, column):
    narrow = [[area] for area in AREAS]
    wide = [[area, NEEDLESS[column](area)] for area in AREAS]
    expected = exact_predictions(exact_fit(narrow, PRICES), narrow)
    predictions = exact_predictions(fit(wide, PRICES), wide)
    assert predictions == pytest.approx(expected, rel=1e-7)


@pytest.mark.parametrize(
    ("X", "y"),
    [([[30]], [34000]), ([[7], [7], [7]], [1, 2, 6]), (X, [0.1, 0.1, 0.1])],
)
def test_with_nothing_to_go_on_it_predicts_the_mean(fit, X, y):
    mean = sum(y) / len(y)
    assert exact_predictions(fit(X, y), X) == pytest.approx([mean] * len(y))


@pytest.mark.parametrize(
    ("X", "y", "cause"),
    [
        (X, [34000, math.nan, 14000], "Row 1 has NaN"),
        ([[30], [50], [math.inf]], Y, "Row 2 has NaN, infinity"),
        ([[None], [50], [10]], Y, "Row 0 has NaN"),
        ([[1e200], [50], [10]], Y, "huge"),
        ([], [], "no rows"),
        ([[30], [50, 1], [10]], Y, "same length"),
        (X, Y[:2], "3 rows but y has 2"),
        (X, [[price] for price in Y], "y must be flat"),
        (X, np.array(Y).reshape(3, 1), "y must be flat"),
        ([30, 50, 10], Y, "rows of features"),
        ([[], [], []], Y, "rows of features"),
        (np.ma.masked_equal(X, 50), Y, "Row 1 has NaN"),
        (list(np.ma.masked_equal(X, 50)), Y, "Row 1 has NaN"),
        (X, np.ma.masked_equal(Y, 14000), "Row 2 has NaN"),
        (np.array([[1], ["NaT"], [3]], "m8[ns]"), Y, "dates or times"),
        (np.array([["2020"], ["2021"], ["2023"]], "M8[D]"), Y, "dates"),
        ([[np.datetime64(f"202{i}"), 1.5] for i in range(3)], Y, "dates"),
        ([[date(2020, month, 1)] for month in (1, 2, 4)], Y, "dates"),
        (X, np.array([1, 2, 4], "M8[s]"), "dates or times"),
        ([{30: 1}, {50: 2}, {10: 4}], Y, "rows of features|hold numbers"),
        (X, dict(enumerate(Y)), "y must be flat|hold numbers"),
        (X, set(Y), "y must be flat|hold numbers"),
        ([[10**400], [50], [10]], Y, "huge|too large"),
        ([[3e-180], [5e-180], [0]], Y, "below 1e-100"),
        (X, [3e-180, 5e-180, 1e-180], "below 1e-100"),
        ([["big"], [50], [10]], Y, "'big'"),
    ],
)
def test_bad_data_is_refused_with_its_cause(fit, X, y, cause):
    with pytest.raises(ValueError, match=cause):
        fit(X, y)


@pytest.mark.parametrize("kind", [list, lambda a: np.array(a, dtype=float)])
def test_inputs_are_not_changed(fit, kind):
    given = kind(copy.deepcopy(X)), kind(Y)
    fit(*given)
    assert np.array_equal(given[0], X) and np.array_equal(given[1], Y)


@pytest.mark.parametrize("library", ["pandas", "polars"])
def test_a_data_frame_is_fitted_but_its_dates_are_refused(fit, library):
    frame = pytest.importorskip(library).DataFrame
    assert list(fit(frame({"area": [30, 50, 10]}), Y)) == pytest.approx(
        [9500 / 3, 1050]
    )
    days = np.array([1, 2, 4], "M8[D]").astype("M8[ms]")
    with pytest.raises(ValueError, match="dates or times"):
        fit(frame({"area": [30, 50, 10], "sold": days}), Y)


def squared_error(theta, X, y):
    """Return the sum of the squared residuals, in exact arithmetic."""
    intercept, *slopes = map(Fraction, theta)
    return sum(
        (
            intercept
            + sum(t * Fraction(x) for t, x in zip(slopes, row))
            - Fraction(target)
        )
        ** 2
        for row, target in zip(X, y)
    )


def hard_tables():
    for far in (1e4, 999999, 1e9, 1e12):
        X = [[1, 2], [2, 1], [3, 5], [4, 3], [far, far]]
        yield X, [a + 5 * b + (a == 3) for a, b in X]
    years = range(1950, 2021)
    for degree in range(2, 11):
        X = [[float(x**k) for k in range(1, degree + 1)] for x in years]
        yield X, [math.sin(x / 6) for x in years]
    for gap in (1e-2, 1e-5, 1e-8, 1e-11):
        yield (
            [[a, a + gap * (-1) ** a * i] for i, a in enumerate(AREAS)],
            PRICES,
        )


@pytest.mark.parametrize(("X", "y"), list(hard_tables()))
def test_it_reaches_the_minimum_or_raises(fit, X, y):
    try:
        theta = fit(X, y)
    except ArithmeticError as refusal:
        assert "mix of the others" in str(refusal)
        return
    least = squared_error(exact_fit(X, y), X, y)
    assert squared_error(theta, X, y) <= least * Fraction(1001, 1000)


# Where many parameters are as good, MLlib promises only the predictions.
@pytest.mark.parametrize("module", [m for m in MODULES if m != "with_spark"])
def test_the_order_of_the_rows_does_not_matter(module):
    fit = importlib.import_module(f"snippets.{module}").fit
    rng = np.random.default_rng(5)
    X = np.column_stack([rng.normal(size=600), np.eye(3)[np.arange(600) % 3]])
    y = X @ [3, 0, 50, -20] + rng.normal(size=600)
    order = rng.permutation(600)
    assert list(fit(X[order], y[order])) == pytest.approx(list(fit(X, y)))


@pytest.mark.parametrize("module", [pure_python, with_numpy])
def test_a_descent_that_has_not_converged_raises(module):
    X = [[a, a + 0.03 * (-1) ** a * i] for i, a in enumerate(AREAS)]
    with pytest.raises(ArithmeticError, match="not converge"):
        module.fit(X, PRICES)


@pytest.mark.parametrize("module", [pure_python, with_numpy])
def test_a_slow_descent_within_reach_arrives(module):
    a, b, noise, y = np.random.default_rng(0).normal(size=(4, 20))
    X = np.column_stack([a, b, a + noise / 8])
    expected = [float(t) for t in exact_fit(X, y)]
    assert list(module.fit(X, y)) == pytest.approx(expected, rel=1e-7)
