"""What the lesson on features says is true, with statsmodels as the judge."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from sklearn.linear_model import LinearRegression

from snippets.beyond.exact import fit_exact, held_out_rmse
from snippets.beyond.features import log_predict, one_hot
from snippets.common.scores import median_miss, split
from snippets.houses import areas, prices
from snippets.with_numpy import add_ones
from tests.support.ames import LOGGED, PLAIN, TABLE, X, fifths, ols, y
from tests.support.formulas import check_formulas
from tests.support.libraries import check_library_agrees

PLACES = TABLE["neighbourhood"].to_numpy()
PLACED, LOG_MODEL = (ols(f"{f} + neighbourhood") for f in (PLAIN, LOGGED))


@pytest.mark.parametrize("seed", range(5))
def test_one_hot_is_pandas_dummies_without_the_first(seed):
    values = np.random.default_rng(seed).choice([*"abcd"], 40)
    expected = pd.get_dummies(values, drop_first=True).to_numpy()
    assert (one_hot(values, [*"abcd"]) == expected).all()
    assert (one_hot(values.tolist(), [*"abcd"]) == expected).all()


def test_an_unknown_level_is_not_taken_for_the_reference():
    with pytest.raises(ValueError, match="Unknown level: z"):
        one_hot(np.array(["a", "z"]), ["a", "b"])


def test_ames_has_28_neighbourhoods_and_one_has_a_single_sale():
    counts = TABLE["neighbourhood"].value_counts()
    assert len(counts) == 28 and (counts == 1).sum() == 1
    assert PLACED.resid[counts.idxmin() == PLACES].item() == approx(
        0, abs=0.01
    )


def test_each_lift_is_a_difference_from_north_ames(variables):
    effect = PLACED.params.get
    for level, lift in variables("ames_neighbourhoods")["lifts"].items():
        here = effect(f"neighbourhood[T.{level}]", 0)
        assert lift == approx(here - effect("neighbourhood[T.North_Ames]"))


def test_the_models_have_their_known_scores():
    assert round(PLACED.rsquared, 4) == 0.7727
    assert round(LOG_MODEL.rsquared, 4) == 0.7932
    assert round(median_miss(y, PLACED.fittedvalues), 3) == 0.107
    assert round(median_miss(y, np.exp(LOG_MODEL.fittedvalues)), 3) == 0.101


def test_stone_brook_climbs_faster_than_north_ames():
    both = TABLE[np.isin(PLACES, ["North_Ames", "Stone_Brook"])]
    extra = ols("price ~ area_ft2 * neighbourhood", both).conf_int().iloc[-1]
    assert extra.min() > 0


def test_a_column_for_every_level_leaves_no_single_best_fit():
    A = add_ones(pd.get_dummies(PLACES))
    assert A @ [-1000, *[1000] * 28] == approx(0)


def test_scikit_learn_shares_twin_columns_as_210_and_420():
    model = LinearRegression().fit([[x, 2 * x] for x in areas], prices)
    assert [model.intercept_, *model.coef_] == approx([9500 / 3, 210, 420])


def test_spark_shares_twin_columns_as_525_and_262(spark):
    from snippets.with_spark import fit_table

    rows = [(x, 2 * x, price) for x, price in zip(areas, prices)]
    table = spark.createDataFrame(rows, ["x", "twice", "price"])
    theta = fit_table(table, ["x", "twice"], "price")
    assert theta == approx([9500 / 3, 525, 262.5])


def test_near_twins_have_wild_slopes_with_a_steady_sum():
    twins = np.column_stack([X[:, 0], X[:, 0].round(-1)])
    splits = [split(len(y), seed) for seed in range(50)]
    slopes = np.array([fit_exact(twins[k], y[k])[1:] for _, k in splits])
    assert slopes.std(axis=0).min() > 200
    assert slopes.sum(axis=1) == approx(112, rel=0.25)
    for rows in splits:  # the predictions hardly suffer
        alone = held_out_rmse(X[:, :1], y, *rows)
        assert held_out_rmse(twins, y, *rows) == approx(alone, rel=0.01)


def test_log_predict_recovers_a_power_law():
    x = np.array([1.0, 4.0, 9.0])
    theta = fit_exact(np.log(x), np.log(3 * np.sqrt(x)))
    assert log_predict(theta, np.array([100.0])) == approx([30])


def test_both_log_models_have_statsmodels_slope(variables):
    slope = LOG_MODEL.params["np.log(area_ft2)"]
    assert round(slope, 3) == 0.717
    assert variables("ames_logarithms")["theta"][1] == approx(slope)
    assert variables("feature_facts")["doubled"] == approx(2**slope - 1)


def test_location_lowers_the_error_and_logs_add_a_little(variables):
    plain, placed, logged = variables("feature_facts")["errors"]
    assert placed < 0.9 * plain
    assert 0.95 * placed < logged < placed


def test_the_logarithm_closes_the_funnel():
    def widening(fitted):
        low, *_, high = fifths(fitted.resid, by=fitted.fittedvalues)
        return high.std() / low.std()

    assert widening(PLACED) > 2.5
    assert widening(LOG_MODEL) == approx(1, abs=0.25)


def test_the_exponential_gives_a_little_less_than_the_mean(variables):
    ratios = np.exp(LOG_MODEL.resid)
    assert variables("feature_facts")["to_mean"] == approx(ratios.mean())
    assert 1 < ratios.mean() < 1.03


def test_bedrooms_change_sign_among_houses_of_one_size(variables):
    models = [ols("price ~ bedrooms"), ols(PLAIN), PLACED]
    slopes = [fitted.params["bedrooms"] for fitted in models]
    assert variables("feature_facts")["bedroom"] == approx(slopes)
    assert np.sign(slopes).tolist() == [1, -1, -1]
    everyone, *alike = variables("plot_bedrooms")["means"].values()
    assert (np.diff(everyone) > 0).all() and (np.diff(alike) < 0).all()


def test_the_near_twins_shown_swing_by_hundreds():
    twins = TABLE.assign(rounded=TABLE["area_ft2"].round(-1))
    samples = [twins.sample(700, random_state=seed) for seed in range(4)]
    fits = [ols("price ~ area_ft2 + rounded", some) for some in samples]
    slopes = np.array([fitted.params.iloc[1:] for fitted in fits])
    assert np.ptp(slopes, axis=0).min() > 200
    assert slopes.sum(axis=1) == approx(112, rel=0.1)


def test_the_worked_logarithms():
    logs = np.log([500, 1000, 2000, 4000]).round(3)
    assert logs.tolist() == [6.215, 6.908, 7.601, 8.294]
    assert np.diff(logs) == approx(0.693)
    log_prices = (7 + 0.717 * logs[1:3]).round(3)
    assert log_prices.tolist() == [11.953, 12.450]
    first, doubled = np.exp(log_prices)
    assert [round(first, -2), round(doubled, -3)] == [155_300, 255_000]
    assert round(doubled / first, 2) == 1.64


def test_a_tenth_more_area_adds_7_percent_to_small_and_large_houses():
    logs = np.log([1000, 1100, 4000, 4400]).round(3)
    assert logs.tolist() == [6.908, 7.003, 8.294, 8.389]
    log_prices = (7 + 0.717 * logs).round(3)
    assert log_prices.tolist() == [11.953, 12.021, 12.947, 13.015]
    assert log_prices[1::2] - log_prices[::2] == approx(0.068)
    prices = np.exp(log_prices).round(-2)
    assert prices.tolist() == [155_300, 166_200, 419_600, 449_100]
    assert (prices[1::2] / prices[::2]).round(2).tolist() == [1.07, 1.07]


def test_adding_to_a_logarithm_multiplies_the_price():
    assert round(np.log(1.1), 3) == 0.095
    assert round(0.717 * 0.095, 3) == 0.068
    assert round(np.exp(0.068), 2) == round(1.1**0.717, 2) == 1.07
    assert round(np.exp(LOG_MODEL.params["bedrooms"]), 2) == 0.95


def test_the_table_scores_the_log_model_as_its_listing_does(variables):
    miss = variables("ames_model_misses")["miss"]
    assert variables("feature_facts")["misses"][2] == approx(miss)


@pytest.mark.parametrize(
    ("by_hand", "library"),
    [
        ("ames_neighbourhoods", "ames_dummies"),
        ("ames_logarithms", "ames_logarithms_pandas"),
    ],
)
def test_numpy_and_the_library_print_the_same(by_hand, library):
    check_library_agrees([by_hand], library)


def test_the_formulas_hold():
    def symbols(tex, worked):
        if r"\log" in tex:
            h = log_predict([5, 0.9], 800)
            return {"h": h, "x": 800, r"\theta_0": 5, r"\theta_1": 0.9}, {}
        places = ["north", "south", "west"]
        south, west = one_hot(places, places).T
        h = np.array([100_000, 130_000, 80_000])
        return {"h": h, "x_1": 1000, "x_2": south, "x_3": west}, {}

    wrong = [(r"\log x", "x"), ("- 20000", "+ 20000")]
    check_formulas("features", symbols, wrong)
