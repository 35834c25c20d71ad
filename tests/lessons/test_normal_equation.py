"""What the lesson on the normal equation says, claim by claim."""

from unittest import mock

import numpy as np
import scipy.linalg
from pytest import approx
from sklearn.linear_model import LinearRegression

from tests.support.descent import BEST, X, Y
from tests.support.formulas import check_formulas
from tests.support.oracle import exact_fit


def symbols(tex, worked):
    """Return the three houses' values at the best line."""
    theta = np.array(BEST, dtype=float)
    Q, R = np.linalg.qr(X)
    values = {"X": X, "y": Y, "Q": Q, "R": R, r"\theta": theta}
    return values | {r"\theta_0": theta[0], r"\theta_1": theta[1]}, {}


def test_the_formulas_hold():
    wrong = [(r"= X^\top", r"= 2 X^\top"), ("90 & 3{,}500", "90 & 3{,}600")]
    check_formulas("normal-equation", symbols, wrong)


def test_solve_gives_the_answer_found_by_hand(variables):
    assert variables("solve_pair")["theta"] == approx(BEST)


def test_the_question_on_two_houses():
    two = np.array([[1, 2], [1, 3]])
    assert (two.T @ two).tolist() == [[2, 5], [5, 13]]


def test_three_unknowns_match_three_prices(variables):
    expected = exact_fit([[30, 2], [50, 4], [10, 1]], Y)
    assert expected == [3000, 900, 2000]
    assert variables("solve_with_bedrooms")["theta"] == approx(expected)


def test_the_normal_equation_holds_the_houses_sums(variables):
    run = variables("solve_normal_equation")
    assert run["left"] == [[3, 90], [90, 3500]]
    assert run["right"] == [104_000, 3_960_000]
    assert run["theta"] == approx(BEST)


def test_scikit_learn_solves_with_lstsq():
    with mock.patch("scipy.linalg.lstsq", wraps=scipy.linalg.lstsq) as lstsq:
        model = LinearRegression().fit(X[:, 1:], Y)
    assert lstsq.call_count == 1
    assert [model.intercept_, *model.coef_] == approx(BEST)


def test_squaring_spoils_the_last_four_digits_and_qr_does_not(variables):
    run = variables("lost_digits")
    assert run["exact"] % 10**9 == 30**2 + 50**2 + 10**2
    assert 0 < abs(run["exact"] - run["rounded"]) < 1000
    assert variables("solve_by_qr")["theta"][1] == approx(1050, abs=0.004)
