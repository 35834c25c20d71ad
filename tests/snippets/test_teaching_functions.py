"""The hand-written functions, against exact arithmetic and each other."""

import random
from fractions import Fraction

import numpy as np
import pytest

from snippets import one_feature, pure_python, with_numpy
from snippets.common.diagnosis import diagnose
from snippets.houses import M2_PER_PYEONG, areas, prices
from tests.support.oracle import exact_fit


def by_scalars(name, theta, X, y, *more):
    xs = [x for [x] in X]
    return getattr(one_feature, name)(*theta, xs, y, *more)


def by_lists(name, theta, X, y, *more):
    return getattr(pure_python, name)(list(theta), X, y, *more)


def by_arrays(name, theta, X, y, *more):
    arrays = np.array(theta), with_numpy.add_ones(X), np.array(y)
    return getattr(with_numpy, name)(*arrays, *more)


WAYS = [by_scalars, by_lists, by_arrays]
HOUSES = (5000, 1000), [[area] for area in areas], prices


def exact_descent(steps):
    """Return theta after some steps, by a matrix power, to 50 digits."""
    sympy = pytest.importorskip("sympy")
    X = sympy.Matrix([[1, area] for area in areas])
    best = sympy.Matrix(exact_fit(*HOUSES[1:]))
    shrink = (sympy.eye(2) - X.T * X / 3000).evalf(50)
    theta = best + shrink**steps * (sympy.Matrix(HOUSES[0]) - best)
    return [float(t) for t in theta]


@pytest.mark.parametrize("way", WAYS)
def test_the_first_guess_and_its_descent(way):
    assert way("cost", *HOUSES) == 500_000
    thirds = [Fraction(1000, 3), Fraction(-10000, 3)]
    assert list(way("gradient", *HOUSES)) == pytest.approx(thirds, rel=1e-14)
    for steps in (0, 1, 10_000):
        theta = list(way("descend", *HOUSES, 0.001, steps))
        assert theta == pytest.approx(exact_descent(steps), rel=1e-11)
    assert theta == pytest.approx([3353.35983726, 1045.19837837], abs=1e-7)


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("seed", range(5))
def test_the_gradient_matches_finite_differences(way, seed):
    rng = random.Random(seed)
    d, m = 1 if way is by_scalars else rng.randint(1, 5), rng.randint(1, 9)
    X = [[rng.uniform(-5, 5) for _ in range(d)] for _ in range(m)]
    y = [rng.uniform(-5, 5) for _ in X]
    theta = np.array([rng.uniform(-2, 2) for _ in range(d + 1)])
    nudged = [
        (way("cost", theta + e, X, y) - way("cost", theta - e, X, y)) / 2e-4
        for e in 1e-4 * np.eye(d + 1)
    ]
    assert list(way("gradient", theta, X, y)) == pytest.approx(
        nudged, abs=1e-7
    )


def test_numpy_neither_broadcasts_nor_overflows():
    X, theta = np.array([[1, 30], [1, 50], [1, 10]]), np.zeros(2, np.int64)
    won = np.array(prices, np.int64) * 100_000
    exact = sum(int(price) ** 2 for price in won) / 6
    assert with_numpy.cost(theta, X, won) == pytest.approx(exact)
    with pytest.raises(ValueError, match="shape"):
        with_numpy.cost(theta, X, won.reshape(3, 1))


def test_diagnose_on_the_three_houses():
    sympy = pytest.importorskip("sympy")
    X = sympy.Matrix([[1, area] for area in areas])
    flat, steep = sorted(map(float, (X.T * X / 3).eigenvals()))
    report = diagnose(*HOUSES[1:])
    assert report.alpha_limit == pytest.approx(2 / steep)
    assert report.condition == pytest.approx(steep / flat)
    in_m2 = diagnose([[area * M2_PER_PYEONG] for area in areas], prices)
    assert in_m2.alpha_limit == pytest.approx(0.00015686, abs=5e-9)


@pytest.mark.parametrize("seed", range(8))
def test_diagnose_foresees_real_descents(seed):
    rng = np.random.default_rng(seed)
    d = 1 + seed % 4
    rows = rng.normal(rng.uniform(0, 3, d), rng.uniform(0.5, 3, d), (25, d))
    y = rng.normal(4, 3, 25)
    X, best = with_numpy.add_ones(rows), np.array(exact_fit(rows, y), float)
    limit, _, steps = diagnose(rows, y)

    def error(alpha, steps):
        theta = with_numpy.descend(np.zeros(d + 1), X, y, alpha, steps)
        return np.linalg.norm(theta - best) / np.linalg.norm(best)

    assert error(0.99 * limit, 1000) < 1 < error(1.01 * limit, 1000)
    assert error(limit / 2, int(0.9 * steps)) > 1e-6
    assert error(limit / 2, int(1.1 * steps) + 1) < 1e-6


@pytest.mark.parametrize("seed", range(8))
def test_one_over_d_is_stable_after_standardising(seed):
    rng = np.random.default_rng(seed)
    alike = rng.normal(size=(20, 1)) + 0.01 * rng.normal(size=(20, seed + 1))
    Z, _, _ = with_numpy.standardise(alike)
    limit = diagnose(Z, rng.normal(size=20)).alpha_limit
    assert limit >= 2 / (seed + 1) * (1 - 1e-12)
