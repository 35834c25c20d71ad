"""Every range of the lesson on prediction ranges is statsmodels' too."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from pytest import approx

from snippets.beyond.intervals import margins
from snippets.data.five_houses import five_areas, five_prices
from snippets.with_numpy import add_ones
from tests.support.ames import LOGGED, X, fifths, ols, y
from tests.support.formulas import check_formulas
from tests.support.libraries import check_library_agrees

AREA, LINE = X[:, 0], "price ~ area_ft2"
IN_LOGS = "np.log(price) ~ np.log(area_ft2)"


def reaches(prediction):
    """Return statsmodels' margins: for the mean, and for one row."""
    ends = [prediction.conf_int(obs=one)[:, 1] for one in (False, True)]
    return np.array(ends) - prediction.predicted_mean


def symbols(tex, worked):
    fitted = sm.OLS(five_prices, add_ones(five_areas)).fit()
    house = fitted.get_prediction([1, 5])
    return {
        "m": 5,
        "x": 5,
        "x_i": five_areas,
        r"\bar{x}": 3,
        "s": np.sqrt(fitted.scale),
        r"\mathrm{SE}_{\mathrm{line}}": house.se_mean[0],
        r"\mathrm{SE}_{\mathrm{house}}": house.se_obs[0],
    }, {}


def test_the_formulas_hold():
    wrong = [("+ s^2", "+ s"), (r"\frac{1}{m} + ", "")]
    check_formulas("prediction-ranges", symbols, wrong)


def test_numpy_prints_what_statsmodels_prints():
    check_library_agrees(["ames_margins"], "ames_one_house")


@pytest.mark.parametrize("seed", range(10))
def test_the_margins_are_statsmodels_on_random_data(seed):
    rng = np.random.default_rng(seed)
    m, d = rng.integers(6, 60), rng.integers(1, 4)
    rows, new = rng.lognormal(size=(m, d)), rng.normal(size=(4, d))
    targets = rows[:, 0] * rng.normal(1, size=m)
    found = sm.OLS(targets, add_ones(rows)).fit().get_prediction(add_ones(new))
    assert np.array(margins(rows, targets, new)) == approx(reaches(found))


def test_the_bands_are_narrowest_at_the_mean_area():
    for_mean, for_one = margins(five_areas, five_prices, five_areas)
    assert five_areas[for_mean.argmin()] == 3
    assert (for_one > for_mean).all()


def test_the_mean_price_is_off_by_the_lines_error_at_the_pivot():
    fitted = sm.OLS(five_prices, add_ones(five_areas)).fit()
    [at_pivot] = fitted.get_prediction([1, 3]).se_mean
    assert at_pivot == approx(200**0.5)
    assert np.sqrt([1000, 5000, 200]).round(1) == approx([31.6, 70.7, 14.1])
    assert np.mean(five_prices) == 350


def test_three_houses_leave_wide_intervals(variables):
    facts = variables("range_facts")
    assert facts["mean_ends"] == approx([38143, 52190], abs=0.5)
    assert facts["one_ends"] == approx([32638, 57695], abs=0.5)


def test_a_range_in_logarithms_is_a_factor(variables):
    houses = pd.DataFrame({"area_ft2": [800, 1500, 3000]})
    for_mean, for_one = reaches(ols(IN_LOGS).get_prediction(houses))
    facts = variables("range_facts")
    assert for_one == approx(facts["reach"], abs=0.006)
    assert np.exp(for_one) == approx(facts["factor"], abs=0.05)


def test_four_times_the_rows_halve_only_the_margin_of_the_mean():
    few = np.ravel(margins(AREA, y, [1500]))
    many = np.ravel(margins(np.tile(AREA, 4), np.tile(y, 4), [1500]))
    assert many / few == approx([0.5, 1], abs=0.002)


def test_the_band_for_the_smallest_houses_reaches_below_zero():
    assert ols(LINE).get_prediction().conf_int(obs=True)[:, 0].min() < 0


@pytest.mark.parametrize(
    ("name", "formula", "overall", "largest"),
    [
        ("plain", LINE, 94, 79),
        ("in_logs", IN_LOGS, 94, 87),
        ("full", f"{LOGGED} + neighbourhood", 95, 92),
    ],
)
def test_coverage_is_statsmodels(name, formula, overall, largest, variables):
    fitted = ols(formula)
    inside = abs(fitted.resid) <= reaches(fitted.get_prediction())[1]
    held = 100 * np.mean(fifths(inside, by=AREA), axis=1)
    assert variables("ames_coverage")[name] == approx(held)
    assert (round(held.mean()), round(held[-1])) == (overall, largest)


def test_the_worked_logs_come_back_as_the_ranges_shown(variables):
    facts = variables("range_facts")
    assert np.log([50, 100, 200]).round(1) == approx([3.9, 4.6, 5.3])
    ends = np.exp([facts["low_logs"], facts["high_logs"]]).T
    assert ends == approx(np.array([facts["small"], facts["large"]]), 0.005)
