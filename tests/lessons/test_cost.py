"""What the lesson on the cost says, claim by claim."""

import statistics
from fractions import Fraction

import numpy as np
import pytest
from pytest import approx
from scipy import optimize, stats

from snippets.examples.cost import best_constant
from snippets.houses import areas, prices
from snippets.one_feature import cost
from tests.support.descent import BEST, GUESS, X, Y
from tests.support.formulas import check_formulas
from tests.support.line_symbols import any_line


def test_only_the_plain_sum_prefers_the_flat_line(variables):
    run = variables("three_scores")
    assert list(run["guess"].values()) == [1000, 3000, 3_000_000]
    assert list(run["flat"].values()) == [0, 42667, 882_666_667]


def test_the_costs_of_the_guess_and_the_poor_line(variables):
    run = variables("guess_cost")
    assert run["guess"] == 500_000
    assert run["poor"] == approx(Fraction(356_000_000, 3))


def test_a_dear_fourth_house_steepens_the_line_at_the_others_cost(variables):
    run = variables("cost_answers")
    assert [run["slope"], run["slope4"]] == approx([1050, Fraction(8240, 7)])
    pulled = np.array([run["intercept4"], run["slope4"]])
    assert (abs(X @ pulled - Y) > abs(X @ BEST - Y)).all()


def test_the_outlier_moves_the_mean_from_40000_to_49000(variables):
    run = variables("best_constant")
    assert (run["by_squares"], run["by_absolutes"]) == (40000, 34000)
    assert variables("cost_answers")["far_mean"] == 49000


@pytest.mark.parametrize("seed", range(5))
def test_squares_choose_the_mean_and_sizes_the_median(monkeypatch, seed):
    sold = np.random.default_rng(seed).integers(0, 300, 7).tolist()
    monkeypatch.setattr(best_constant, "sold", sold)
    by_squares = min(range(300), key=best_constant.squared)
    by_sizes = min(range(300), key=best_constant.absolute)
    assert by_squares == round(statistics.mean(sold))
    assert by_sizes == statistics.median(sold)


def test_under_normal_noise_the_likeliest_line_has_the_least_squares():
    def surprise(theta):
        return -stats.norm.logpdf(Y, loc=X @ theta, scale=700).sum()

    found = optimize.minimize(surprise, GUESS, method="Nelder-Mead")
    assert found.x == approx(BEST, abs=0.01)


def test_the_cost_of_the_slope_is_a_parabola_that_opens_upwards():
    costs = [cost(5000, slope, areas, prices) for slope in range(0, 2000, 50)]
    assert np.diff(costs, 2) == approx(50**2 * 3500 / 3)


def test_a_lower_slope_makes_up_for_a_higher_intercept():
    lowest = cost(*BEST, areas, prices)
    alone = cost(BEST[0] + 1000, 1050, areas, prices) - lowest
    together = cost(BEST[0] + 1000, 1024, areas, prices) - lowest
    assert 0 < together < alone / 4


def test_a_typical_miss_is_a_thousand(variables):
    assert variables("cost_answers")["rmse"] == 1000


def test_entering_every_house_twice_changes_nothing(variables):
    assert variables("cost_answers")["twice"] == 500_000


def test_the_table_of_three_small_prices(monkeypatch):
    monkeypatch.setattr(best_constant, "sold", [1, 2, 9])
    assert [best_constant.absolute(c) for c in range(2, 6)] == [8, 9, 10, 11]
    assert [best_constant.squared(c) for c in range(2, 6)] == [50, 41, 38, 41]


@pytest.mark.parametrize("d", [-2, -0.5, 0, 1, 3])
def test_leaving_the_mean_adds_three_times_the_move_squared(monkeypatch, d):
    monkeypatch.setattr(best_constant, "sold", [1, 2, 9])
    assert best_constant.squared(4 + d) == 38 + 3 * d**2


def test_the_formulas_hold():
    def symbols(tex, worked):
        if "e^" in tex:
            return {"e": np.e, "r_1": 0.3, "r_2": -0.8, "r_3": 0.5}, {}
        return any_line(tex, worked)

    check_formulas("cost", symbols, [("{2m}", "{m}"), ("+ r_3^2", "- r_3^2")])
