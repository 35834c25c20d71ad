"""What the lesson on gradient descent says, claim by claim."""

from fractions import Fraction

import numpy as np
from pytest import approx

from snippets.houses import areas, prices
from snippets.one_feature import cost, descend
from tests.support.descent import BEST, after
from tests.support.formulas import check_formulas
from tests.support.line_symbols import any_line


def walk(alpha, steps):
    """Return the parameters, and the cost, at each step."""
    path = [(5000, 1000)]
    for _ in range(steps):
        path.append(descend(*path[-1], areas, prices, alpha, 1))
    return np.array(path), np.array([cost(*t, areas, prices) for t in path])


def test_the_first_step_lowers_the_cost_and_the_second_turns_back(variables):
    run = variables("first_step")
    assert run["theta"] == approx([14999 / 3, 3010 / 3], rel=1e-12)
    assert run["J"] < 500_000
    assert run["rate"] == approx(Fraction(4910, 9))
    assert run["second"] == approx(after(2), rel=1e-12)
    assert run["second"][1] < run["theta"][1] < run["uphill"]


def test_the_swings_die_away_and_both_parameters_creep_on():
    moves = np.diff(walk(0.001, 10)[0], axis=0)
    assert list(np.sign(moves[:4, 1])) == [1, -1, 1, -1]
    assert moves[4:, 0] == approx(-0.4, abs=0.03)
    assert moves[4:, 1] == approx(0.01, abs=0.005)


def test_moving_the_intercept_first_gives_another_slope(variables):
    run = variables("update_order")
    assert run["right"] == approx(Fraction(3010, 3), rel=1e-12)
    assert run["wrong"] == approx(Fraction(301003, 300), rel=1e-12)
    assert cost(run["new_theta0"], run["wrong"], areas, prices) < 500_000


def test_ten_thousand_steps_leave_under_a_quarter_of_the_cost(variables):
    run = variables("ten_thousand_steps")
    assert [run["theta0"], run["theta1"]] == approx(after(10_000), rel=1e-10)
    assert run["J"] == approx(115094.46476318) and run["J"] < 500_000 / 4
    assert round(variables("plot_path")["h40"], -2) == 45200


def test_the_cost_falls_at_every_step_and_the_dots_crowd_together():
    path, costs = walk(0.001, 10_000)
    assert np.diff(costs).max() < 0
    gaps = np.hypot(*np.diff(path[::1000], axis=0).T)
    assert np.diff(gaps).max() < 0


def test_twice_the_rate_swings_ever_wider_and_diverges(variables):
    path, costs = walk(0.002, 30)
    swings = np.diff(path[:, 1])
    assert (swings[1:] / swings[:-1] < -1).all()
    assert np.diff(costs).min() > 0 and costs[-1] > 1e11
    run = variables("doubled_rate")
    assert [run["theta0"], run["theta1"]] == approx(after(30, 0.002))


def test_the_figure_of_the_slope_alone_climbs_too(variables):
    run = variables("plot_overshoot")
    # Each step multiplies the distance from 7020/7 by 1 - 0.002 * 3500/3.
    assert run["slope"] == approx(7020 / 7 - 20 / 7 * (4 / 3) ** 4)
    assert run["here"][1] > run["start"][1]


def test_on_our_bowl_every_start_leads_to_one_place():
    starts = np.random.default_rng(3).uniform(-1e4, 1e4, (2, 2)).tolist()
    for start in starts:
        end = descend(*start, areas, prices, 0.0016, 40_000)
        assert end == approx(BEST, abs=0.01)


def test_with_two_dips_each_start_ends_in_its_own(variables):
    lowest, _, local = sorted(np.roots([4, 0, -4, 0.4]))
    assert variables("plot_two_dips")["ends"] == approx([lowest, local], 1e-3)
    left, right = np.polyval([1, 0, -2, 0.4, 2], [lowest, local])
    assert left < right


def test_the_wrong_sign_climbs_at_any_rate_and_the_right_one_does_not():
    for alpha in (1e-3, 1e-6):
        assert np.diff(walk(-alpha, 20)[1]).min() > 0
        assert np.diff(walk(alpha, 20)[1]).max() < 0


def test_forgetting_alpha_with_the_numbers_asked_is_recognised(variables):
    assert round(variables("first_step")["no_alpha"], 2) == 457.33


def test_the_loop_takes_the_two_steps_worked_by_hand(variables):
    run = variables("two_steps")
    assert [run["theta0"], run["theta1"]] == approx(after(2), rel=1e-12)


def test_the_formulas_hold():
    check_formulas("gradient-descent", any_line, [(r"- \step", r"+ \step")])
