"""What the lesson on the hypothesis says, claim by claim."""

from fractions import Fraction

from pytest import approx

from snippets.houses import M2_PER_PYEONG, areas, prices
from snippets.one_feature import predict
from tests.support.formulas import check_formulas
from tests.support.line_symbols import any_line
from tests.support.oracle import exact_fit, exact_predictions


def test_the_mean_misses_both_ends_by_over_twenty_thousand(variables):
    mean = variables("mean_model")["mean"]
    assert mean == approx(Fraction(104000, 3))
    assert mean - 14000 > 20000 and 56000 - mean > 20000


def test_the_guess_prices_forty_pyeong_at_450_million_won(variables):
    run = variables("first_guess")
    assert (run["h30"], run["h40"]) == (35000, 45000)


def test_ten_more_pyeong_add_ten_thousand(variables):
    run = variables("plot_guess")
    assert run["high"] - run["low"] == 10000


def test_the_guess_misses_every_house_by_a_thousand():
    residuals = [predict(5000, 1000, x) - y for x, y in zip(areas, prices)]
    assert residuals == [1000, -1000, 1000]


def test_the_price_of_twenty_and_its_two_slips(variables):
    run = variables("hypothesis_answers")
    answers = [run[name] for name in ("h20", "no_intercept", "swapped")]
    assert answers == [25000, 20000, 101000]


def test_a_line_would_pass_through_all_three_only_at_54000(variables):
    run, rows = variables("hypothesis_answers"), [[x] for x in areas]
    assert (run["low_slope"], run["high_slope"]) == (1000, 1100)
    for y, straight in [(prices, False), ([34000, 54000, 14000], True)]:
        assert (exact_predictions(exact_fit(rows, y), rows) == y) == straight


def test_square_metres_shrink_only_the_slope(variables):
    slope = variables("hypothesis_answers")["slope_per_m2"]
    assert slope == approx(Fraction(605, 2))
    assert predict(5000, slope, 30 * M2_PER_PYEONG) == approx(35000)


def test_the_formulas_hold():
    check_formulas("hypothesis", any_line, [(r"- \data", r"+ \data")])
