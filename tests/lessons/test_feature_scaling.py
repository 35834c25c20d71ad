"""What the lesson on feature scaling says, claim by claim."""

from fractions import Fraction as F

import numpy as np
import pytest
from pytest import approx
from sklearn.preprocessing import MinMaxScaler, StandardScaler

from snippets.common.scaling import standardise, unscale
from snippets.exercises.predict_scaled import predict_scaled
from snippets.exercises.stopping_rule import converge
from snippets.houses import M2_PER_PYEONG
from snippets.with_numpy import add_ones, cost, descend, gradient
from tests.support.descent import BEST, X, Y, after
from tests.support.formulas import check_formulas

AREAS, STD = X[:, 1:], (800 / 3) ** 0.5
Z = (AREAS - 30) / STD


@pytest.fixture
def facts(variables):
    return variables("scaling_facts")


def condition(feature):
    return np.linalg.cond(add_ones(feature)) ** 2


def symbols(tex, worked):
    """Return the houses' values: at the best line, or else at any line."""
    a, b = (Y.mean(), 1050 * STD) if r"\sum" not in tex else (123, -45)
    values = {"x": X[:, 1], "y": Y, "z": Z[:, 0], "m": 3, "a": a, "b": b}
    values |= {r"\theta_0": BEST[0], r"\theta_1": BEST[1]}
    return values | {r"\mu": 30, r"\sigma": STD}, {}


def test_the_formulas_hold():
    wrong = [
        (r"\theta_1 \mu", r"b \mu"),
        (r"x - \mu", "x"),
        ("= b -", "= a -"),
    ]
    check_formulas("feature-scaling", symbols, wrong)


def test_one_step_reaches_the_best_line(variables):
    run = variables("scaled_step")
    assert [run["a"], run["b"]] == approx([F(104000, 3), 1050 * STD])
    assert [run["grad_a"], run["grad_b"]] == approx([0, 0], abs=1e-9)
    assert variables("one_step_home")["theta"] == approx(BEST)


def test_at_half_the_rate_the_gradient_is_tiny_after_26_steps(facts):
    A = add_ones(Z)
    sizes = [
        abs(gradient(descend(np.zeros(2), A, Y, 0.5, steps), A, Y)).max()
        for steps in (1, 2, 25, 26)
    ]
    assert np.round(sizes[:2]).tolist() == [17_333, 8667]
    assert sizes[3] < 0.001 < sizes[2] and facts["halvings"] == 26


def test_each_cure_helps_and_both_make_a_circle(variables):
    features = variables("plot_four_valleys")["features"].values()
    assert [round(condition(f)) for f in features] == [5111, 267, 27, 1]


def test_z_is_scikit_learns_and_has_no_unit(variables):
    shown = np.array(variables("standard_areas")["Z"])
    assert shown == approx(Z)
    assert shown == approx(StandardScaler().fit_transform(AREAS))
    assert shown == approx(standardise(AREAS * M2_PER_PYEONG)[0])


def test_the_practice_table_works_column_by_column():
    houses = np.array([[30, 4], [50, 4], [10, 1]])
    scaled, means, stds = standardise(houses)
    assert means == approx([30, 3])
    assert scaled * stds == approx(np.array([[0, 1], [20, 1], [-20, -2]]))


def test_the_exercises_examples():
    scaled, means, stds = standardise(np.array([[1, 30], [3, 10]]))
    assert scaled.tolist() == [[-1, 1], [1, -1]]
    assert (means.tolist(), stds.tolist()) == ([2, 20], [1, 10])
    model = np.array([100, 20]), np.array([3]), np.array([4])
    assert unscale(*model) == approx([85, 5])
    assert predict_scaled(*model, np.array([11])) == 140
    rows, y = np.array([[1, -1], [1, 1]]), np.array([2, 6])
    assert converge(rows, y, 0.5, 100) == approx([4, 2])
    with pytest.raises(ArithmeticError):
        converge(rows, y, 0.5, 3)


def test_the_hand_step_s_products(facts):
    assert facts["products"] == approx([0, 56000 * 20 / STD, 14000 * 20 / STD])


def test_min_max_scaling_leaves_a_valley():
    assert 5 < condition(MinMaxScaler().fit_transform(AREAS)) < 50


def test_in_a_round_bowl_the_gradient_is_the_error():
    error, best = np.array([7, -3]), np.array([Y.mean(), 1050 * STD])
    assert gradient(best + error, add_ones(Z), Y) == approx(error)


@pytest.mark.parametrize("d", [1, 2, 5, 12])
def test_one_over_d_is_stable_however_alike_the_features(d):
    rng = np.random.default_rng(d)
    for likeness in (0, 1, 1000):
        rows = rng.normal(size=(40, d)) + likeness * rng.normal(size=(40, 1))
        A, y = add_ones(standardise(rows)[0]), rng.normal(size=40)
        assert np.linalg.eigvalsh(A.T @ A / 40)[-1] <= d + 1e-9
        start = rng.normal(size=d + 1)
        assert cost(descend(start, A, y, 1 / d, 50), A, y) < cost(start, A, y)


def test_an_unscaled_input_is_wildly_wrong(facts):
    assert facts["unscaled_input"] == approx(720_523.79, abs=0.005)
    assert Y.mean() + 1050 * STD * facts["z40"] == approx(F(135500, 3))
    assert facts["h40"] == approx(F(135500, 3))


def test_a_small_change_in_cost_stops_too_early(facts):
    J = [cost(after(steps), X, Y) for steps in (5499, 5500, 5501)]
    assert facts["early"] == 5501
    assert 1 - J[2] / J[1] < 1e-4 < 1 - J[1] / J[0]
    assert facts["early_error"] == approx(after(5501)[0] - BEST[0])


def test_a_new_unit_changes_only_the_slope(variables):
    run = variables("fit_any_unit")
    assert run["in_pyeong"] == approx(BEST)
    assert run["in_m2"] == approx([BEST[0], F(1050 * 121, 400)])
