"""What the lesson on NumPy says, claim by claim."""

import numpy as np
import pytest
from pytest import approx

from snippets.examples.with_numpy import arrays_race
from snippets.with_numpy import add_ones, cost, gradient
from tests.support.descent import GUESS, X, Y, after
from tests.support.formulas import check_formulas
from tests.support.line_symbols import any_line


def test_one_product_prices_every_house(variables):
    assert variables("arrays_predict")["h"] == [35000, 55000, 15000]


def test_a_star_multiplies_and_adds_nothing_up():
    cells = X * GUESS
    assert cells.shape == (3, 2) and list(cells[0]) == [5000, 30000]


def test_the_guess_has_its_known_cost_and_gradient(variables):
    assert cost(GUESS, X, Y) == 500_000
    assert variables("plot_transpose")["sums"] == [1000, -10000]
    assert variables("arrays_gradient")["grad"] == approx([1e3 / 3, -1e4 / 3])


def test_arrays_take_the_same_ten_thousand_steps(variables):
    theta = variables("arrays_descent")["theta"]
    assert theta == approx(after(10_000), rel=1e-10)


def test_the_loop_and_the_array_race_over_the_same_work():
    by_loop, by_array = arrays_race.by_loop(), arrays_race.by_array()
    assert len(by_loop) == 200_000 and by_loop == by_array.tolist()
    assert (by_loop[0], by_loop[-1]) == (15000, 65000)


def test_recorded_lists_win_on_three_rows_and_lose_on_many(variables):
    run = variables("plot_loop_and_array")
    lists, arrays = (list(run[name].values()) for name in ("lists", "arrays"))
    assert lists[0] < arrays[0]
    assert run["slow"] == lists[-1] > 10 * arrays[-1] == 10 * run["fast"]


def test_a_column_of_targets_is_broadcast_unless_refused(variables):
    assert variables("arrays_broadcast")["J"] == 841_500_000
    with pytest.raises(ValueError, match=r"shape \(3, 1\)"):
        cost(GUESS, X, Y[:, None])


def test_integers_wrap_round_but_our_cost_does_not(variables):
    wrapped = np.array(variables("arrays_overflow")["r"], dtype=np.int64)
    squares = sum(int(r) ** 2 for r in wrapped)
    assert wrapped @ wrapped == squares % 2**64 != squares
    zero = np.zeros(2, dtype=np.int64)
    assert cost(zero, X.astype(np.int64), -wrapped) == approx(squares / 6)


def test_eight_features_leave_nine_sums():
    wide = add_ones(np.zeros((500, 8)))
    assert gradient(np.zeros(9), wide, np.ones(500)).shape == (9,)


def test_a_missing_transpose_is_noticed_unless_x_is_square():
    r = X @ GUESS - Y
    with pytest.raises(ValueError, match="mismatch"):
        X @ r
    assert not np.allclose(X[:2] @ r[:2], X[:2].T @ r[:2])


def test_arithmetic_reaches_every_number(variables):
    assert variables("arrays_first")["r"] == [1000, -1000, 1000]
    assert variables("arrays_residuals")["r"] == [1000, -1000, 1000]


def test_the_bill_is_a_dot_product(variables):
    run = variables("arrays_dot")
    assert run["total"] == np.dot(run["counts"], run["each"]) == 16
    assert np.array([1, 2, 3]) @ np.array([4, 0, -1]) == 1


def test_a_second_feature_is_one_more_column(variables):
    assert variables("arrays_predict")["with_age"] == [31000, 54000, 13000]


def test_the_typed_matrix_is_the_one_that_add_ones_makes(variables):
    assert variables("arrays_matrix")["X"] == variables("arrays_ones")["X"]


def test_the_formulas_hold():
    wrong = [(r"\frac{1}{m}", r"\frac{2}{m}"), (r"- \step", r"+ \step")]
    check_formulas("numpy", any_line, wrong)
