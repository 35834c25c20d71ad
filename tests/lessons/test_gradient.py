"""What the lesson on the gradient says, claim by claim."""

import numpy as np
from pytest import approx

from snippets.examples.gradient import nudge_both_ways
from snippets.exercises.nudge import nudge
from snippets.houses import areas, prices
from snippets.one_feature import cost, gradient
from tests.support.descent import BEST, GUESS
from tests.support.formulas import check_formulas
from tests.support.line_symbols import any_line

GRADIENT = np.array([1000, -10000]) / 3


def J(theta):
    return cost(*theta, areas, prices)


def test_a_nudge_of_one_lowers_the_cost_by_2750(variables):
    run = variables("gradient_answers")
    assert (run["before"], run["fall"]) == (500_000, 2750)


def test_nudging_closes_in_on_the_gradient(variables):
    assert variables("nudge_slope")["rate"] == approx(GRADIENT[1], abs=0.1)


def test_the_table_and_the_code_give_the_gradient(variables):
    run = variables("guess_gradient")
    assert [run["grad0"], run["grad1"]] == approx(GRADIENT)
    assert variables("gradient_answers")["rx"] == [30000, -50000, 10000]
    assert variables("gradient_answers")["sums"] == [1000, -10000]


def test_the_gradient_is_the_steepest_way_up_and_square_to_the_contour():
    angles = np.radians(np.arange(0, 360, 0.5))
    ways = np.column_stack([np.cos(angles), np.sin(angles)])
    rises = np.array([J(GUESS + 1e-4 * way) - J(GUESS) for way in ways])
    unit = GRADIENT / np.hypot(*GRADIENT)
    assert ways[rises.argmax()] == approx(unit, abs=0.01)
    assert ways[abs(rises).argmin()] @ unit == approx(0, abs=0.01)


def test_above_every_house_both_derivatives_are_positive():
    assert list(4000 + 1200 * np.array(areas) - prices) == [6000, 8000, 2000]
    assert all(4000 + 1200 * x > y for x, y in zip(areas, prices))
    assert gradient(4000, 1200, areas, prices) == approx([16e3 / 3, 2e5])


def test_below_every_house_both_derivatives_are_negative(variables):
    assert all(4000 + 900 * x < y for x, y in zip(areas, prices))
    assert variables("gradient_answers")["low"] == approx([-11e3 / 3, -15e4])


def test_straight_downhill_climbs_the_other_side_short_of_the_minimum():
    for start in (BEST + [8000, 0], BEST - [8000, 0]):
        way = -np.array(gradient(*start, areas, prices))
        costs = [J(start + t * way) for t in np.linspace(0, 0.002, 50)]
        assert 0 < np.argmin(costs) < 49 and min(costs) > 10 * J(BEST)


def test_straight_downhill_from_the_high_line_misses_the_minimum():
    start, uphill = np.array([4000, 1200]), np.array([16e3 / 3, 2e5])
    costs = [J(start - t * uphill) for t in np.linspace(0, 0.002, 50)]
    assert 0 < np.argmin(costs) < 49 and min(costs) > 1.5 * J(BEST)


def test_the_check_agrees_with_the_formula(variables):
    run = variables("gradient_check")
    assert [run["nudged0"], run["nudged1"]] == approx([3, 17])
    assert [run["grad0"], run["grad1"]] == [3, 17]


def test_nudging_both_ways_is_more_accurate(variables):
    run = variables("gradient_answers")
    ahead, behind = run["after"], run["behind"]
    assert (ahead - behind) / 2 == approx(GRADIENT[1])
    assert run["rates"] == approx([-2750, -11750 / 3])
    assert variables("nudge_both_ways")["rate"] == approx(GRADIENT[1])


def test_the_exercise_s_example():
    assert nudge(nudge_both_ways.f, 5000, 1000, 1) == approx(GRADIENT)


def test_moving_against_both_signs_lowers_the_cost(variables):
    run = variables("gradient_answers")
    assert run["changes"] == approx([-1, -10, -11])
    assert run["moved"] == approx([499_999, 499_990, 499_989], abs=0.01)


def test_a_rate_times_a_move_foresees_the_change(variables):
    run = variables("gradient_answers")
    assert [run["foreseen"], run["real_rise"]] == approx([1000, 1004.5])


def test_a_level_intercept_does_not_make_the_best_line():
    level, tilt = gradient(sum(prices) / 3, 0, areas, prices)
    assert level == approx(0, abs=1e-9) and abs(tilt) > 1000


def test_no_step_of_length_one_beats_the_gradients_own_shares(variables):
    assert variables("plot_shares")["rises"] == approx([3, 4, 5])
    angles = np.linspace(0, 2 * np.pi, 3601)
    rises = 3 * np.cos(angles) + 4 * np.sin(angles)
    assert rises.max() == approx(5, abs=1e-4)
    assert np.cos(angles[rises.argmax()]) == approx(0.6, abs=0.001)


def test_the_formulas_hold():
    def symbols(tex, worked):
        if "r_3 x_3" in tex:
            residuals = {"r_1": 0.3, "r_2": -0.8, "r_3": 2}
            return residuals | {"x_1": 3, "x_2": 5, "x_3": 1}, {}
        if "g_0" in tex:
            return {"g_0": 0.3, "g_1": -0.8, "a": 0.5, "b": 0.9}, {}
        return any_line(tex, worked)

    wrong = [(r" \, x_i", ""), ("b - g_1", "b + g_1"), ("{2 r x}", "{r x}")]
    check_formulas("gradient", symbols, wrong)


def test_one_houses_square_grows_ever_nearer_to_60_000():
    def square(slope):
        return 2 * cost(5000, slope, [30], [34_000])

    assert square(1000.1) == approx(1_000_000 + 6000 + 9, abs=1e-3)
    for move, extra in [(0.1, 90), (0.01, 9), (0.001, 0.9)]:
        rate = (square(1000 + move) - square(1000)) / move
        assert rate == approx(60_000 + extra, abs=1e-3)
