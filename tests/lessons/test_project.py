"""The project finds the truth behind its invented data, by every route."""

import contextlib
import csv

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from scipy import stats
from sklearn.model_selection import train_test_split

from snippets.beyond.pipeline import make_model
from snippets.data import invent_export as truth
from snippets.data.export import clean, read_export, split_sales
from tests.support.ames import DATA, fifths, ols
from tests.support.grading import assert_exercise

with contextlib.chdir(DATA):
    EXPORT, (TRAIN, TEST) = read_export(), split_sales()
FORMULA = "np.log(price) ~ np.log(area) + floor + year + district"
FITTED = ols(FORMULA, TRAIN)
FILE = (DATA / "made_up_export.csv").read_bytes()


def test_the_export_is_what_its_generator_makes_and_says_so():
    assert truth.invent_export() == FILE
    assert "지어낸 자료" in FILE.decode("cp949")
    assert "not real sales" in FILE.decode("cp949")


def test_reading_and_cleaning_agree_with_the_csv_module(variables):
    rows = list(csv.reader(FILE.decode("cp949").splitlines()))[4:]
    kept = [r for r in rows if r[6:] == ["-", "중개거래"] and r[5] != "0"]
    sales = clean(EXPORT)
    assert sales["price"].tolist() == [
        int(r[3].replace(",", "")) for r in kept
    ]
    found = variables("project_clean")
    counts = [found["cancelled"], found["private"], found["no_year"]]
    assert counts == [
        sum(r[6] != "-" for r in rows),
        sum(r[7] == "직거래" for r in rows),
        sum(r[5] == "0" for r in rows),
    ]
    assert 0 < sum(counts) - (len(rows) - len(kept)) < 10
    assert sorted([*TRAIN.index, *TEST.index]) == sales.index.tolist()
    assert [sales["area"].min(), sales["area"].max()] == approx(
        [39, 135], abs=0.5
    )


def test_the_year_0_flattens_the_slope_without_large_residuals():
    unknown = EXPORT["year"] == 0
    assert unknown.mean() == approx(0.01, abs=0.005)
    fitted = ols(FORMULA, EXPORT)
    assert abs(fitted.params["year"]) < truth.YEAR / 50
    assert not unknown[abs(fitted.resid).nlargest(unknown.sum()).index].all()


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
            errors.append(abs(h - TRAIN.loc[rows, "price"]).mean())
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


def test_the_districts_become_the_table_of_0s_and_1s():
    model = make_model(["area"], ["floor", "year"], ["district"])
    prepare = model.fit(TRAIN, TRAIN["price"]).regressor_[0]
    flats = TRAIN.head(4).assign(district=["Creek", "Fields", "Hill", "Lake"])
    prepared = prepare.transform(flats)
    assert (prepared[:, 3:] == np.eye(4)[:, 1:]).all()


def test_the_printed_slopes_agree_with_statsmodels(variables):
    names = ["area", "floor", "year"]
    one = ols("price ~ area + floor + year", TRAIN).params[names]
    assert variables("project_numbers")["slopes"] == approx(one.values)
    names += [f"district[T.{name}]" for name in ("Fields", "Hill", "Lake")]
    two = ols("price ~ area + floor + year + district", TRAIN).params[names]
    assert variables("project_district")["slopes"] == approx(two.values)
    assert one["year"] < 0 < two["year"]


def test_the_oldest_district_is_the_most_expensive():
    means = TRAIN.groupby("district")[["year", "price"]].mean()
    assert means["year"].idxmin() == means["price"].idxmax() == "Creek"


def test_the_most_expensive_flats_are_large_ones_in_creek():
    top = TRAIN.nlargest(10, "price")
    assert set(top["district"]) == {"Creek"} and top["area"].min() > 100
    assert TRAIN["price"].between(40_000, 100_000).mean() > 0.7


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


def test_the_calculator_steps_give_the_price_and_its_range(variables):
    found = variables("project_by_hand")
    price = variables("project_test")["price"]
    shown = map(round, found["slopes"], [4, 4, 7, 3])
    products = np.multiply(list(shown), [np.log(84.9), 10, 2003, 1])
    assert products.round(3) == approx(found["parts"])
    within = abs(FITTED.resid) < found["margin"]
    assert within.mean() == approx(0.95, abs=0.01)
    assert found["price"] == round(price, -2)
    factor = round(found["factor"], 2)
    assert factor == approx(np.exp(1.96 * FITTED.scale**0.5), abs=0.005)
    assert round(price / factor, -3) == 67_000
    assert round(price * factor, -3) == 95_000


def test_adding_to_a_log_multiplies_the_price():
    logs = np.log([50_000, 100_000]).round(2)
    assert logs == approx([10.82, 11.51])
    assert np.exp(logs + 0.47).round(-3) == approx([80_000, 160_000])
    assert np.exp(0.47) == approx(1.6, abs=0.001)


def test_log_price_bends_against_area_but_not_against_its_log():
    formula = "np.log(price) ~ floor + year + district + {0} + I({0}**2)"
    assert ols(formula.format("area"), TRAIN).tvalues.iloc[-1] < -5
    assert abs(ols(formula.format("np.log(area)"), TRAIN).tvalues.iloc[-1]) < 2


def test_the_residuals_are_a_level_band():
    for part in fifths(FITTED.resid, by=FITTED.fittedvalues):
        assert part.mean() == approx(0, abs=0.02)
        assert part.std() == approx(truth.NOISE, rel=0.15)
    assert (abs(np.exp(-FITTED.resid) - 1) < 0.2).mean() > 0.95
    misses = abs(np.exp(-FITTED.resid) - 1)
    assert (misses > 0.1).mean() > 0.2
    assert misses.max() == approx(0.3, abs=0.05)
    assert abs(FITTED.resid).max() < 4 * truth.NOISE


def test_the_district_flips_the_sign_of_the_year(variables):
    piece_1 = ols("price ~ area + floor + year", TRAIN)
    assert piece_1.conf_int().loc["year"].max() < 0
    without = ols(FORMULA.removesuffix(" + district"), TRAIN, cov_type="HC3")
    assert without.conf_int().loc["year"].max() < -truth.YEAR / 2
    found = variables("project_effects")
    assert (
        0 < found["low"] < variables("export_truth")["decade"] < found["high"]
    )


def test_the_price_and_its_range_are_near_the_true_ones(variables):
    factor, _ = truth.DISTRICTS["호수동"]
    effects = 10 * truth.FLOOR + 3 * truth.YEAR
    middle = 1200 * factor * 84.9**truth.AREA * np.exp(effects)
    true = middle * np.exp(np.array([-1.96, 0, 1.96]) * truth.NOISE)
    found = variables("project_price")
    assert [found["low"], found["price"], found["high"]] == approx(true, 0.025)
    assert found["price"] == 80_000
    assert [found["low"], found["high"]] == [67_000, 95_000]
    assert round(variables("project_test")["price"], -3) == 80_000
    held = round(variables("project_coverage")["held"] * len(TEST))
    assert stats.binomtest(held, len(TEST), 0.95).pvalue > 0.05


def test_the_model_beats_the_baseline_on_the_test_set(variables):
    found = variables("project_test")
    error = abs(np.exp(FITTED.predict(TEST)) - TEST["price"]).mean()
    assert found["error"] == approx(error)
    assert error < found["baseline"] / 3


def test_the_sacramento_answers_follow_from_the_four_steps(variables):
    sales = pd.read_csv(DATA / "sacramento.csv")
    assert len(sales) == 932
    sales = sales.query("type == 'Residential'")
    sales = sales.groupby("city").filter(lambda rows: len(rows) >= 20)
    train, test = train_test_split(sales, test_size=0.2, random_state=0)
    fitted = ols("np.log(price) ~ np.log(sqft) + beds + baths + city", train)
    found = variables("sacramento_project")
    assert found["kept"] == len(sales) == 726
    error = abs(np.exp(fitted.predict(test)) - test["price"]).mean()
    assert found["error"] == approx(error) and error < found["baseline"]
    assert found["high"] == 489_000


def test_the_bicycles_need_only_a_longer_list_of_features():
    answer = """
        temperature, rain, day = np.vstack([X, X_new]).T
        features = np.column_stack([temperature, rain, day, {}])
        return predict(fit(features[: len(X)], y), features[len(X) :])
        """
    right = [
        answer.format("temperature**2, (day == 0) + (day == 6)"),
        answer.format("temperature**2, day == 0, day == 6"),
    ]
    wrong = [("goal is 50%", answer.format("rain**2"))]
    assert_exercise("beat_baseline", right, wrong)
