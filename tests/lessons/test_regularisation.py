"""What the lesson on regularisation says is true, and not of one seed only."""

import numpy as np
import pytest
from pytest import approx
from sklearn.linear_model import Lasso, Ridge

from sitegen.pages.widgets.ridge import PENALTIES
from sitegen.programs.examples import Example, find, run_examples
from snippets.beyond.lasso import fit_lasso
from snippets.beyond.ridge import fit_ridge
from snippets.common.scaling import standardise
from snippets.data.flats import invent_flats, powers
from snippets.with_numpy import add_ones, cost
from tests.support.ames import X, y
from tests.support.flats import SHOWN, errors
from tests.support.formulas import check_formulas
from tests.support.grading import assert_exercise
from tests.support.libraries import check_library_agrees
from tests.support.nudging import nudged
from tests.support.oracle import exact_fit


def test_the_wild_curve_has_huge_coefficients_that_cancel():
    ages, prices = invent_flats(12, SHOWN)
    slopes = np.array(exact_fit(powers(ages, 11), prices)[1:], dtype=float)
    assert abs(slopes).max() > 1_000_000
    assert abs(slopes.sum()) < abs(slopes).sum() / 50
    assert fit_ridge(powers(ages, 11), prices, 0)[1:] == approx(slopes, 1e-5)


@pytest.mark.parametrize("penalty", [0.01, 1, 100])
def test_ridge_minimises_the_cost_shown_as_scikit_learn_does(penalty):
    ages, prices = invent_flats(12, SHOWN)
    P, target = standardise(powers(ages, 11))[0], prices / 1e4
    theta = fit_ridge(P, target, penalty)
    model = Ridge(alpha=penalty).fit(P, target)
    assert theta == approx([model.intercept_, *model.coef_])

    def penalised(t):
        return cost(t, add_ones(P), target) + penalty / 24 * t[1:] @ t[1:]

    assert nudged(penalised, theta) == approx(0, abs=1e-8)


def test_a_middling_penalty_is_best_on_unseen_flats():
    for seed in range(30):
        seen, new = np.array([errors(seed, 11, p) for p in (0, 0.1, 100)]).T
        assert (np.diff(seen) > 0).all()
        assert new.argmin() == 1


def test_an_enormous_penalty_predicts_the_mean():
    assert add_ones(X) @ fit_ridge(X, y, 1e15) == approx(y.mean())


def test_the_lasso_keeps_one_of_two_near_twins():
    twins = np.column_stack([X[:, 0], X[:, 0].round(-2)])
    model = Lasso(alpha=3000, tol=1e-8, max_iter=100_000)
    assert np.count_nonzero(model.fit(standardise(twins)[0], y).coef_) == 1


def test_ridge_shares_twin_columns_equally():
    twins = np.column_stack([X[:, 0], X[:, 0]])
    _, first, second = fit_ridge(twins, y, 0.01)
    assert [first, second] == approx([111.694 / 2] * 2, rel=1e-4)


@pytest.mark.parametrize("seed", range(4))
def test_the_lasso_is_scikit_learns(seed):
    rng = np.random.default_rng(seed)
    rows = rng.normal(size=(50, 5)) * [1, 10, 100, 0.1, 1] + 7
    targets = rows @ [2, 0.1, 0, 0, -1] + rng.normal(size=50)
    Z = standardise(rows)[0]
    model = Lasso(alpha=0.3, tol=1e-12).fit(Z, targets)
    theta = fit_lasso(rows, targets, 0.3)
    assert add_ones(rows) @ theta == approx(model.predict(Z))
    assert ((theta[1:] == 0) == (model.coef_ == 0)).all()


def test_only_the_lasso_removes_the_junk(variables):
    found = variables("lasso_zeros")
    assert all(found["ridge"]) and all(found["lasso"][:3])
    assert found["lasso"][3:] == [0]


def test_a_slope_scales_a_change_and_its_unit_scales_the_penalty():
    assert 0.01 * np.array([1000, 1_000_000]) == approx([10, 10_000])
    centimetres, prices = np.array([[100], [200]]), [300, 600]
    fits = [exact_fit(x, prices) for x in (centimetres, centimetres / 100)]
    assert [slope**2 for _, slope in fits] == approx([9, 90_000])


def test_two_points_shrink_as_worked_by_hand():
    x, target = [[1], [-1]], [4, -4]
    for penalty, slope in [(2, 2), (6, 1)]:
        assert Ridge(alpha=penalty).fit(x, target).coef_ == approx([slope])
    slopes = np.array([0, 0.5, 1])
    squares = 2 * (4 - slopes) ** 2
    assert squares.tolist() == [32, 24.5, 18]
    assert (squares + 20 * slopes**2).tolist() == [32, 29.5, 38]
    assert (squares + 20 * slopes).tolist() == [32, 34.5, 38]
    assert Ridge(alpha=20).fit(x, target).coef_[0] > 0.1
    # scikit-learn's lasso divides the squared errors by 2m, which is 4.
    assert Lasso(alpha=20 / 4).fit(x, target).coef_[0] == 0


def test_a_tenth_is_the_best_stop_and_leaves_a_third_of_the_error(variables):
    unseen = {penalty: errors(SHOWN, 11, penalty)[1] for penalty in PENALTIES}
    assert min(unseen, key=unseen.get) == 0.1
    assert variables("ridge_sklearn")["error"] == approx(unseen[0.1])
    assert unseen[0.1] / unseen[0] == approx(1 / 3, abs=0.03)


def test_cross_validation_chooses_the_strength_that_is_best():
    example = Example(find("choose_penalty"), "en")
    run_examples([example])
    lines = example.output.replace(",", "").splitlines()
    best = min(lines, key=lambda line: float(line.split()[-1]))
    assert best.startswith("λ = 0.1:")
    unseen = {p: errors(SHOWN, 11, p)[1] for p in (0.001, 0.01, 0.1, 1, 10)}
    assert min(unseen, key=unseen.get) == 0.1


def test_the_lasso_drops_bedrooms_then_year_then_area(variables):
    paths = variables("plot_penalty_paths")["paths"]
    area, bedrooms, year = np.count_nonzero(paths["Lasso"], axis=0)
    assert bedrooms < year < area < len(paths["Lasso"])
    assert np.all(paths["Ridge"])


def test_numpy_and_the_library_print_the_same():
    check_library_agrees(["lasso_zeros"], "lasso_zeros_sklearn")


def test_the_formulas_hold():
    ages, prices = invent_flats(12, SHOWN)
    Z = standardise(powers(ages, 3))[0]

    def symbols(tex, worked):
        if "I" in tex:
            slopes = Ridge(alpha=2).fit(Z, prices).coef_
            names = {"Z": Z, "I": np.eye(3), "y": prices, r"\theta": slopes}
            return names | {r"\lambda": 2, r"\bar{y}": prices.mean()}, {}
        # The two points, at the slope 0.5.
        total = 34.5 if "lvert" in tex else 29.5
        names = {"r_i": np.array([-3.5, 3.5]), r"\theta_j": np.array([0.5])}
        return names | {r"\lambda": 20, r"\mathrm{total}": total}, {}

    wrong = [(r"\theta_j^2", r"\theta_j"), (r"+ \lambda I", r"- \lambda I")]
    check_formulas("regularisation", symbols, wrong)


def test_the_exercise_ridge_total():
    right = [
        "return residuals @ residuals + penalty * (theta[1:] @ theta[1:])",
        """
        total = sum(r * r for r in residuals)
        for slope in theta[1:]:
            total += penalty * slope**2
        return total
        """,
    ]
    wrong = [
        ("intercept", "return sum(residuals**2) + penalty * sum(theta**2)")
    ]
    assert_exercise("ridge_total", right, wrong)


def test_under_ridge_the_bedrooms_end_just_above_zero(variables):
    ridge = variables("plot_penalty_paths")["paths"]["Ridge"]
    bedrooms = np.array(ridge)[:, 1]
    assert bedrooms[0] < 0 < bedrooms[-1] < 1
