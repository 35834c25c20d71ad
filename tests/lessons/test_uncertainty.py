"""Every standard error of the lesson on uncertainty is statsmodels' too."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from pytest import approx
from scipy import stats

from snippets.beyond.bootstrap import bootstrap_slope, draw_rows
from snippets.beyond.intervals import (
    coverage,
    robust_error,
    t_multiplier,
    textbook_error,
)
from snippets.data.five_houses import five_areas, five_prices
from snippets.with_numpy import add_ones
from tests.support.ames import TABLE, X, fifths, ols, y
from tests.support.formulas import check_formulas

AREA, LINE = X[:, 0], "price ~ area_ft2"


def symbols(tex, worked):
    x, prices = (AREA, y) if "{,}" in tex else (five_areas, five_prices)
    fitted = sm.OLS(prices, add_ones(x)).fit()
    names = {"m": len(x), "x_i": x, r"\bar{x}": x.mean(), "r_i": -fitted.resid}
    names |= {"s": np.sqrt(fitted.scale), r"\mathrm{SE}": fitted.bse[1]}
    return names, {}


def test_the_formulas_hold():
    wrong = [("m - 2", "m - 1"), (r"(x_i - \bar{x})", "x_i")]
    check_formulas("uncertainty", symbols, wrong)


def test_numpy_prints_what_statsmodels_prints(variables):
    ours, theirs = variables("ames_errors"), variables("ames_statsmodels")
    assert ours["textbook_se"] == approx(theirs["textbook_se"])
    assert ours["robust_se"] == approx(theirs["robust_se"])


def test_the_five_houses_give_round_numbers(variables):
    facts = variables("five_facts")
    assert [facts["intercept"], facts["slope"]] == approx([50, 100])
    assert facts["r"] == approx([20, -10, -40, 30, 0], abs=1e-9)
    assert [facts["s"] ** 2, facts["error"]] == approx([1000, 10])


def test_the_three_ingredients_give_the_standard_error(variables):
    spread, root = np.std(five_areas), np.sqrt(len(five_areas))
    assert [round(spread, 3), round(root, 3)] == [1.414, 2.236]
    error = sm.OLS(five_prices, add_ones(five_areas)).fit().bse[1]
    assert variables("five_facts")["s"] / (spread * root) == approx(error)


def test_the_four_resamples_are_those_that_the_page_describes(variables):
    facts, first = variables("five_facts"), variables("one_resample")
    assert list(first["x"]) == list(five_areas)
    assert list(first["y"]) == list(five_prices)
    assert list(first["rows"]) == [1, 0, 1, 4, 2]
    assert list(facts["drawn"][:2]) == ["1, 0, 1, 4, 2", "2, 3, 0, 2, 0"]
    assert list(facts["slopes"]) == [104, 108, 92, 80]
    assert (facts["mean"], facts["variance"]) == (96, 120)


@pytest.mark.parametrize("freedom", [1, 2, 3, 10, 38, 2928, 100_000])
def test_the_multiplier_is_students(freedom):
    assert t_multiplier(freedom) == approx(stats.t.ppf(0.975, freedom), 1e-5)


@pytest.mark.parametrize("seed", range(10))
def test_both_errors_are_statsmodels_on_random_data(seed):
    rng = np.random.default_rng(seed)
    x = rng.lognormal(size=rng.integers(6, 60))
    targets = x * rng.normal(1, size=len(x))
    line = sm.OLS(targets, add_ones(x)).fit()
    assert textbook_error(x, targets) == approx(line.bse[1])
    assert robust_error(x, targets) == approx(line.HC3_se[1])


def test_a_resample_is_as_large_as_the_data_and_repeats_rows():
    draws = draw_rows(2930, 20)
    assert draws.shape == (20, 2930)
    assert (draws.min(), draws.max()) == (0, 2929)
    shares = [len(set(rows)) / 2930 for rows in draws]
    assert shares == approx([1 - 1 / np.e] * 20, abs=0.02)
    slopes = [stats.linregress(AREA[k], y[k]).slope for k in draws]
    assert bootstrap_slope(AREA, y, draws) == approx(slopes)


def test_the_bootstrap_sides_with_the_robust_error(variables):
    library, drawn = variables("ames_statsmodels"), variables("ames_bootstrap")
    assert round(library["textbook_se"], 2) == 2.07
    assert round(library["robust_se"], 2) == 4.81
    ends = ols(LINE, cov_type="HC3").conf_int().loc["area_ft2"]
    interval = approx(ends.tolist(), abs=0.5)
    facts = variables("doubt_facts")
    assert [drawn["low"], drawn["high"]] == interval
    assert [facts["low"], facts["high"]] == interval
    assert drawn["error"] == approx(4.81, rel=0.05)
    assert facts["error"] < drawn["error"] / 2


def test_two_standard_errors_catch_the_slope_95_times_in_100(variables):
    assert variables("plot_twenty_studies")["misses"] == 1
    slopes = bootstrap_slope(AREA, y, draw_rows(len(y), 1000))
    near = abs(slopes - slopes.mean()) < 2 * slopes.std()
    assert near.mean() == approx(0.95, abs=0.015)


def test_about_40_percent_fall_outside_the_formulas_interval():
    slopes = bootstrap_slope(AREA, y, draw_rows(len(y), 1000))
    low, high = ols(LINE).conf_int().loc["area_ft2"]
    assert 1 - coverage(slopes, low, high) == approx(0.4, abs=0.04)


def test_four_times_the_sales_halve_the_error():
    many = textbook_error(np.tile(AREA, 4), np.tile(y, 4))
    assert many / textbook_error(AREA, y) == approx(0.5, abs=0.001)


def test_nearly_all_resampled_slopes_lie_between_100_and_125():
    slopes = bootstrap_slope(AREA, y, draw_rows(len(y), 500, seed=1))
    assert coverage(slopes, 100, 125) > 0.97


def test_the_bootstrap_and_the_textbook_agree_on_an_even_scatter():
    even = 100 * AREA + np.random.default_rng(0).normal(0, 5e4, len(y))
    slopes = bootstrap_slope(AREA, even, draw_rows(len(y), 500))
    assert slopes.std() == approx(textbook_error(AREA, even), rel=0.1)


def test_the_largest_houses_scatter_most_and_pull_most(variables):
    assert (np.diff(variables("doubt_facts")["misses"]) > 0).all()
    pulls = [part.sum() for part in fifths((AREA - AREA.mean()) ** 2, AREA)]
    assert pulls[-1] > sum(pulls) / 2


def test_only_the_robust_interval_keeps_its_promise(variables):
    textbook, robust = variables("plot_many_studies")["held"]
    # A normal slope with the robust spread falls this often in the narrow one.
    expected = 2 * stats.norm.cdf(1.96 * 2.07 / 4.81) - 1
    assert textbook == approx(expected, abs=0.04)
    assert robust == approx(0.95, abs=0.025)


def test_the_three_outliers_make_much_of_the_gap(variables):
    fitted = ols(LINE, TABLE.drop(TABLE["area_ft2"].nlargest(3).index))
    errors = [fitted.bse["area_ft2"], fitted.HC3_se["area_ft2"]]
    assert variables("doubt_facts")["without"] == approx(errors)
    assert errors[0] < errors[1] < (2.07 + 4.81) / 2


def test_resampling_neighbourhoods_gives_the_clustered_error(variables):
    groups = {"groups": pd.factorize(TABLE["neighbourhood"])[0]}
    error = ols(LINE, cov_type="cluster", cov_kwds=groups).bse["area_ft2"]
    assert variables("doubt_facts")["by_place"] == approx(error, rel=0.1)


def test_the_exercises_example_gives_the_slopes_quoted():
    draws = [[1, 0, 1, 4, 2], [2, 3, 0, 2, 0]]
    slopes = bootstrap_slope(five_areas, five_prices, draws)
    assert slopes == approx([104, 108], abs=0.5)
