"""The five houses' sums of squares, and their scores, are statsmodels' too."""

import numpy as np
import pandas as pd
from pytest import approx

from snippets.data.five_houses import five_areas, five_prices
from snippets.exercises.adjusted_r_squared import adjusted_r_squared
from tests.support.ames import PLAIN, TABLE, ols, y
from tests.support.formulas import check_formulas
from tests.support.grading import assert_exercise

HOUSES = pd.DataFrame({"area": five_areas, "price": five_prices})
FIVE, AMES = ols("price ~ area", HOUSES), ols(PLAIN)


def symbols(tex, worked):
    fitted = FIVE if worked else ols(PLAIN, TABLE[:12])
    return {
        "m": fitted.nobs,
        "d": fitted.df_model,
        r"\mathrm{SST}": fitted.centered_tss,
        r"\mathrm{SSR}": fitted.ess,
        r"\mathrm{SSE}": fitted.ssr,
        "R^2": fitted.rsquared,
        r"\mathrm{adjusted}": fitted.rsquared_adj,
        "F": fitted.fvalue,
    }, {}


def test_the_formulas_hold():
    wrong = [("} + ", "} - "), ("m - d - 1", "m - d"), (" / d", "")]
    check_formulas("anova", symbols, wrong)


def test_the_five_houses_give_round_numbers(variables):
    facts = variables("share_facts")
    assert facts["e"] == approx([-20, 10, 40, -30, 0], abs=1e-9)
    assert facts["explained"] == approx([-200, -100, 0, 100, 200], abs=1e-9)
    assert facts["total"] == approx([-220, -90, 40, 70, 200])
    sums = [facts["ssr"], facts["sse"], facts["sst"]]
    assert sums == approx([100_000, 3000, 103_000])
    assert [facts["mse"], facts["mst"]] == approx([1000, 25_750])
    scores = [facts["f"], facts["adjusted"], facts["p"]]
    assert scores == approx([100, FIVE.rsquared_adj, FIVE.f_pvalue])
    assert round(facts["p"], 3) == 0.002


def test_each_useless_feature_explains_one_part(variables):
    means = variables("useless_features")["means"]
    assert means == approx([1 / 2, 1 / 4, 1 / 10, 3 / 4], abs=0.005)


def test_two_useless_features_explain_two_parts(variables):
    rng = np.random.default_rng(0)
    scores = []
    for _ in range(2000):
        X = np.column_stack([np.ones(11), rng.normal(size=(11, 2))])
        scores.append(np.var(X @ np.linalg.pinv(X) @ y[:11]) / np.var(y[:11]))
    expected = variables("share_facts")["quiz_luck"]
    assert 100 * np.mean(scores) == approx(expected, abs=1)


def test_the_exercise_adjusted_r_squared():
    found = adjusted_r_squared(y, AMES.fittedvalues.to_numpy(), 3)
    assert found == approx(AMES.rsquared_adj)
    assert round(found, 4) == 0.6898
    small = np.array([1, 3, 3, 5]), np.array([2, 2, 4, 4])
    assert adjusted_r_squared(*small, 1) == approx(0.25)
    right = [
        "return 1 - np.var(y - h, ddof=d + 1) / np.var(y, ddof=1)",
        """
        r2 = np.var(h) / np.var(y)
        return 1 - (1 - r2) * (len(y) - 1) / (len(y) - d - 1)
        """,
    ]
    wrong = [("plain R²", "return np.var(h) / np.var(y)")]
    assert_exercise("adjusted_r_squared", right, wrong)


def test_the_die_explains_a_quarter(variables):
    fitted = ols("price ~ roll", HOUSES.assign(roll=[2, 4, 5, 1, 6]))
    assert variables("plot_dice_line")["r2"] == approx(fitted.rsquared)
    assert round(fitted.rsquared, 2) == 0.25 and fitted.params["roll"] > 0
