"""What the lesson on the learning rate says, claim by claim."""

from fractions import Fraction as F

import numpy as np
import pytest
from pytest import approx

from snippets import with_numpy
from snippets.examples.learning_rate import error_factor
from snippets.exercises.pick_rate import pick_rate
from snippets.houses import areas, prices
from snippets.one_feature import cost, descend, gradient
from tests.support.descent import BEST, GUESS, X, Y, after, arrival, errors
from tests.support.formulas import check_formulas
from tests.support.grading import assert_exercise


@pytest.fixture
def facts(variables):
    return variables("rate_facts")


def rises(alpha):
    """Return whether the cost ends far above where it began."""
    end = with_numpy.descend(GUESS, X, Y, alpha, 120)
    return with_numpy.cost(end, X, Y) > 10 * with_numpy.cost(GUESS, X, Y)


def test_the_formula_holds():
    check_formulas("learning-rate", lambda tex, worked: ({}, {}), [])


@pytest.mark.parametrize("steps", range(1, 6))
def test_the_trial_is_won_by_a_thousandth(steps):
    slow, faster, fastest, rising = (
        cost(*descend(0, 0, areas, prices, alpha, steps), areas, prices)
        for alpha in (0.0001, 0.0003, 0.001, 0.003)
    )
    assert fastest < faster < slow < cost(0, 0, areas, prices) < rising
    assert rising > 1500e6  # the top of the chart


def test_the_slope_settles_in_three_steps_while_the_intercept_crawls():
    path = np.array([after(steps) for steps in range(6)])
    assert path[3:, 1].round(1) == approx([1002.9] * 3)
    assert np.diff(path[:, 0]) == approx([-0.4] * 5, abs=0.07)


def test_the_three_lines_lie_along_and_across_the_valley(variables):
    run = variables("plot_three_lines")
    assert run["millions"] == approx([F(1, 2), F(1, 9), F(868, 6)])
    start, exact, steeper = np.array(run["lines"])
    along, across = np.linalg.eigh(X.T @ X)[1].T
    for way, move in [(along, exact - start), (across, steeper - start)]:
        assert abs(way @ move) > 0.999 * np.linalg.norm(move)


def test_from_the_side_the_floor_only_falls_and_the_walls_tower(variables):
    run = variables("plot_two_walks")
    along, across = run["along"], run["across"]
    assert [along[0], along[-1]] == approx([F(1, 2), F(1, 9)])
    assert np.diff(along).max() < 0
    assert min(across[0], across[-1]) > 300 * along[0]


def test_the_exercise_s_example():
    assert pick_rate([1], [2], [0.1, 0.5]) == (0.5, 0.0)


def test_the_slow_part_keeps_one_factor_and_explains_the_gap(facts):
    gaps = [after(steps)[0] - BEST[0] for steps in range(0, 10_001, 2000)]
    assert facts["gaps"] == approx(gaps)
    assert facts["ratios"] == approx([0.633] * 5, abs=0.0005)
    assert gaps[-1] / gaps[0] == approx(0.1, abs=0.005)


def test_the_exercise_pick_rate():
    pairs = "[(cost(*descend(0, 0, xs, ys, a, 5), xs, ys), a) for a in rates]"
    right = [
        f"return min({pairs})[::-1]",
        f"return sorted({pairs})[0][::-1]",
    ]
    wrong = [("highest cost", f"return max({pairs})[::-1]")]
    assert_exercise("pick_rate", right, wrong)


def test_every_step_multiplies_the_error_by_one_factor(facts):
    _, rate = gradient(5000, error_factor.BEST_SLOPE, areas, prices)
    assert rate == approx(0, abs=1e-8)
    assert facts["c"] == approx(F(3500, 3))
    assert facts["factors"] == approx([F(53, 60), F(-1, 6), F(-4, 3)])
    for alpha, factor in zip([0.0001, 0.001, 0.002], facts["factors"]):
        expected = 100 * factor ** np.arange(4)
        assert error_factor.errors(alpha) == approx(expected, abs=0.05)


def test_the_figure_draws_the_table_s_diverging_path(variables):
    path = np.array(variables("plot_three_rates")["path"])
    expected = 100 * (-4 / 3) ** np.arange(4)
    assert path - error_factor.BEST_SLOPE == approx(expected)


def test_the_limit_parts_converging_from_diverging(facts):
    assert not rises(0.99 * facts["limit"]) and rises(1.02 * facts["limit"])
    assert not rises(0.0017) and rises(0.0018)
    assert facts["limit"] / 2 < 0.001
    held_still = 2 / facts["c"]
    assert f"{held_still:.5f}" == f"{facts['limit']:.5f}" == "0.00171"


def test_it_takes_32892_steps(variables):
    steps = variables("count_steps")["steps"]
    assert steps == 32_892
    assert after(steps)[0] - BEST[0] < 1 < after(steps - 1)[0] - BEST[0]


def test_no_stable_rate_halves_the_work(facts):
    assert facts["at_edge"] == arrival(errors(20_000, 0.0017))
    assert after(32_892 // 2, facts["limit"])[0] - BEST[0] > 1
