"""What the lesson on pure Python says, claim by claim."""

import numpy as np
import pytest
from pytest import approx

from snippets.pure_python import cost, descend, gradient, predict
from tests.support.descent import after
from tests.support.formulas import check_formulas
from tests.support.line_symbols import any_line

ROWS, PRICES = [[30], [50], [10]], [34000, 56000, 14000]


def test_age_takes_its_share_off_the_price(variables):
    run = variables("lists_predict")
    assert (run["by_area"], run["with_age"]) == (35000, 31000)
    assert variables("plot_terms")["total"] == 31000
    assert variables("lists_working")["newer"] == 44000


def test_a_forgotten_slope_is_an_error():
    with pytest.raises(ValueError, match="zip"):
        predict([5000, 1000], [30, 20])


def test_the_guess_has_its_known_cost_and_gradient(variables):
    assert variables("lists_cost")["J"] == 500_000
    assert variables("lists_gradient")["grad"] == approx([1e3 / 3, -1e4 / 3])


def test_the_bottom_row_of_the_table_is_the_gradient(variables):
    run = variables("lists_working")
    assert run["r"] == [-3000, -2000, -1000]
    assert run["grad"] == approx([-2000, -200_000 / 3, -80_000 / 3])
    assert gradient(run["theta"], run["X"], PRICES) == approx(run["grad"])


def test_ten_thousand_steps_end_where_two_variables_did(variables):
    theta = variables("lists_descent")["theta"]
    assert theta == approx(after(10_000), rel=1e-10)
    assert theta == approx([3353.35983726, 1045.19837837], abs=1e-8)


def test_the_planted_answer_is_found(variables):
    assert variables("lists_planted")["theta"] == approx([4, 2, -3], abs=5e-5)


def test_the_first_slope_overshoots_while_the_cost_falls(variables):
    rows, y = (variables("plot_planted")[name] for name in "Xy")
    path = [descend([0, 0, 0], rows, y, 0.1, n) for n in range(60)]
    assert np.diff([cost(theta, rows, y) for theta in path]).max() < 0
    overshoots = (np.array(path) / [4, 2, -3]).max(axis=0) > 1.05
    assert list(overshoots) == [False, True, False]


def test_eight_features_make_a_gradient_of_nine():
    assert len(gradient([0] * 9, [[1] * 8] * 500, [1] * 500)) == 9


def test_one_by_one_is_another_step_that_still_lowers_the_cost():
    theta = [5000, 1000]
    for j in range(2):
        theta[j] -= 0.001 * gradient(theta, ROWS, PRICES)[j]
    assert theta[1] - after(1)[1] == approx(0.01)
    assert cost(theta, ROWS, PRICES) < 500_000


def test_the_first_house_s_sums_and_the_intercept_s_first_step(variables):
    theta, rows = (variables("lists_working")[name] for name in ("theta", "X"))
    assert [predict(theta, row) for row in rows] == [31000, 54000, 13000]
    assert gradient(theta, rows[:1], PRICES[:1]) == [-3000, -90000, -60000]
    assert descend(theta, rows, PRICES, 0.001, 1)[0] == 5002


def test_the_formulas_hold():
    def symbols(tex, worked):
        if "x_1" not in tex:
            return any_line(tex, worked)
        row, theta = [2.5, 7.25], [0.4, -1.3, 0.9]
        now = dict(zip([r"\theta_0", r"\theta_1", r"\theta_d"], theta))
        now |= {"x": row, "x_1": row[0], "x_2": row[1], "x_d": row[1]}
        now["h"] = lambda x: predict(theta, x)
        return now | {"y": predict([4, 2, -3], row)}, {}

    check_formulas("pure-python", symbols, [(r"+ \theta_d", r"- \theta_d")])
