"""The project finds the truth behind its invented data, by every route."""

import contextlib

import numpy as np
import pytest
from pytest import approx
from scipy import stats

from snippets.beyond.pipeline import make_model
from snippets.data import invent_export as truth
from snippets.data.export import split_sales
from tests.support.ames import DATA, fifths, ols
from tests.support.grading import assert_exercise

with contextlib.chdir(DATA):
    TRAIN, TEST = split_sales()
FORMULA = "np.log(price) ~ np.log(area) + floor + year + district"
FITTED = ols(FORMULA, TRAIN)


def test_the_pipeline_is_the_formula():
    model = make_model(["area"], ["floor", "year"], ["district"])
    model.fit(TRAIN, TRAIN["price"])
    assert model.predict(TEST) == approx(np.exp(FITTED.predict(TEST)).values)
    assert len(FITTED.params) == 7
    with pytest.raises(ValueError, match="unknown categories"):
        model.predict(TEST.assign(district="elsewhere"))


def test_each_checkpoint_agrees_with_statsmodels(variables):
    formulas = {
        "project_numbers": "price ~ area + floor + year",
        "project_district": "price ~ area + floor + year + district",
        "project_log_price": FORMULA.replace("np.log(area)", "area"),
        "project_log_area": FORMULA,
        "project_model": FORMULA,
    }
    for name, formula in formulas.items():
        errors = []
        for rows in np.array_split(TRAIN.index, 5):
            h = ols(formula, TRAIN.drop(rows)).predict(TRAIN.loc[rows])
            h = np.exp(h) if formula.startswith("np.log") else h
            errors += abs(h - TRAIN.loc[rows, "price"]).tolist()
        assert variables(name)["error"] == approx(np.mean(errors))


def test_every_piece_lowers_the_error(variables):
    names = ["baseline", "numbers", "district", "log_price", "log_area"]
    base, one, two, three, four = (
        variables(f"project_{name}")["error"] for name in names
    )
    assert base == approx(20_000, rel=0.05)
    assert one / base == approx(0.5, abs=0.03)
    assert four < three < two < one
    assert three > 0.95 * two


def test_the_rises_differ_but_their_multiples_and_logs_agree(variables):
    found = variables("project_rises")
    for name, area in [("start", 40), ("end", 135)]:
        flats = TRAIN[abs(TRAIN["area"] - area) <= 1]
        means = flats.groupby("district")["price"].mean()[["Creek", "Fields"]]
        assert found[name] == approx(means.values, abs=500)
    assert found["rise"][0] > found["rise"][1]
    for size in ("start", "end"):
        assert found[size][0] / found[size][1] == approx(1.6, abs=0.05)
    assert found["times"] == approx([2.8, 2.8], abs=0.05)
    assert found["log_rise"] == approx([np.log(2.8)] * 2, abs=0.02)


def test_log_price_bends_against_area_but_not_against_its_log():
    formula = "np.log(price) ~ floor + year + district + {0} + I({0}**2)"
    assert ols(formula.format("area"), TRAIN).tvalues.iloc[-1] < -5
    assert abs(ols(formula.format("np.log(area)"), TRAIN).tvalues.iloc[-1]) < 2


def test_the_residuals_are_a_level_band():
    for part in fifths(FITTED.resid, by=FITTED.fittedvalues):
        assert part.mean() == approx(0, abs=0.02)
        assert part.std() == approx(truth.NOISE, rel=0.15)
    assert abs(FITTED.resid).max() < 4 * truth.NOISE


def test_the_model_beats_the_baseline_on_the_test_set(variables):
    found = variables("project_test")
    error = abs(np.exp(FITTED.predict(TEST)) - TEST["price"]).mean()
    assert found["error"] == approx(error)
    assert error < found["baseline"] / 3


def test_a_fixed_percentage_is_a_fixed_step_in_logs():
    logs = np.log([[50_000, 80_000], [100_000, 160_000]]).round(2)
    assert logs == approx(np.array([[10.82, 11.29], [11.51, 11.98]]))
    assert round(np.exp(10.82), -3) == 50_000
    logs = np.log([[20, 30], [120, 130]]).round(2)
    assert logs == approx(np.array([[3, 3.4], [4.79, 4.87]]))


def test_the_price_and_its_range_are_near_the_true_ones(variables):
    factor, _ = truth.DISTRICTS["호수동"]
    effects = 10 * truth.FLOOR + 3 * truth.YEAR
    middle = 1200 * factor * 84.9**truth.AREA * np.exp(effects)
    true = middle * np.exp(np.array([-1.96, 0, 1.96]) * truth.NOISE)
    found = variables("friend_range")
    assert [found["low"], found["price"], found["high"]] == approx(true, 0.025)
    assert found["price"] == round(variables("project_test")["price"], -3)
    assert found["price"] == 80_000
    plotted = variables("project_residuals")
    ends = approx([plotted["low"], plotted["high"]], abs=0.005)
    assert found["factors"] == ends and found["factors"] == approx([0.84, 1.2])
    held = round(found["held"] * len(TEST))
    assert stats.binomtest(held, len(TEST), 0.95).pvalue > 0.05


def test_the_exercise_past_ratios():
    right = [
        """
        ratios = sorted(y / h for y, h in zip(prices, predicted))
        return new * ratios[0], new * ratios[-1]
        """,
        """
        ends = [new * prices[i] / predicted[i] for i in range(len(prices))]
        return [min(ends), max(ends)]
        """,
    ]
    wrong = [
        ("other way", right[0].replace("y / h", "h / y")),
        ("two ratios", right[0].replace("new * ", "")),
    ]
    assert_exercise("past_ratios", right, wrong)
