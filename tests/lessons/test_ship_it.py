"""Each fault of the lesson on shipping happens, and each cure works."""

import re
import shutil
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from sklearn.model_selection import GroupKFold, cross_val_score

from sitegen.programs.inline import join, program
from snippets.beyond.pipeline import make_model, make_preparation
from snippets.beyond.shipping import fit_ames
from tests.support.ames import DATA, TABLE, ols
from tests.support.grading import assert_exercise
from tests.support.paths import ROOT

PAST, NEW = (pd.read_csv(DATA / f"ames_{n}.csv") for n in ("past", "new"))
EXAMPLES = ROOT / "snippets/examples/ship_it"


def by_hand(train, new):
    """Return the sturdy model's prices, from NumPy and pandas alone."""
    counts = train["neighbourhood"].value_counts()
    common = counts.index[counts >= 10]

    def columns(table):
        places = [table["neighbourhood"] == name for name in common]
        rare = ~table["neighbourhood"].isin(common)
        filled = table["frontage_ft"].fillna(train["frontage_ft"].median())
        numbers = [np.log(table["area_ft2"]), table["year_built"], filled]
        return np.column_stack([*numbers, *places, rare])

    X, y = columns(train), np.log(train["price"])
    Z, Z_new = ((A - X.mean(0)) / X.std(0) for A in (X, columns(new)))
    slopes = np.linalg.solve(Z.T @ Z + np.eye(Z.shape[1]), Z.T @ y)
    return np.exp(y.mean() + Z_new @ slopes)


def test_the_two_files_are_the_sales_of_ames_csv():
    both = pd.concat([PAST, NEW]).sort_values("id").reset_index(drop=True)
    shared = ["area_ft2", "year_built", "neighbourhood", "price"]
    assert both[shared].equals(TABLE[shared])
    assert both["frontage_ft"].isna().sum() == 490
    assert PAST["frontage_ft"].isna().mean() == approx(1 / 6, abs=0.01)
    assert set(PAST["year_sold"]) == {2006, 2007, 2008, 2009}
    assert set(NEW["year_sold"]) == {2010}


def test_the_fold_that_holds_landmark_has_no_score(variables):
    [row] = PAST.index[PAST["neighbourhood"] == "Landmark"]
    expected = [row in fold for fold in np.array_split(PAST.index, 5)]
    assert np.isnan(variables("ship_nan")["scores"]).tolist() == expected
    assert min(variables("ship_scores")["scores"]) > 0.7


def test_the_plain_model_refuses_a_gap():
    model = make_model(["area_ft2"], ["frontage_ft"], [])
    with pytest.raises(ValueError, match="Input X contains NaN"):
        model.fit(PAST, PAST["price"])


def test_the_sturdy_model_prices_gaps_and_new_levels_as_described():
    new = NEW.copy()
    new.loc[::7, "neighbourhood"] = "Newtown"
    assert fit_ames(PAST).predict(new) == approx(by_hand(PAST, new))


def test_the_awkward_house_becomes_the_row_in_the_table(variables):
    row = list(variables("ship_prepare")["row"])
    common = (PAST["neighbourhood"].value_counts() >= 10).sum()
    numbers = [7.31, 2009, PAST["frontage_ft"].median()]
    assert row == approx(numbers + [0] * common + [1], abs=0.005)


def test_a_new_level_is_all_zeros_when_no_level_is_rare():
    train = pd.DataFrame({"place": ["A", "B"] * 10})
    prepare = make_preparation([], [], ["place"]).fit(train)
    new = pd.DataFrame({"place": ["Z"]})
    assert prepare.transform(new).tolist() == [[0, 0]]


def test_a_price_does_not_depend_on_the_other_new_rows():
    model, gap = fit_ames(PAST), NEW["frontage_ft"].isna()
    assert model.predict(NEW[gap]) == approx(model.predict(NEW)[gap])


def test_a_random_split_flatters_only_in_the_rising_market(variables):
    medians = PAST.groupby("year_sold")["price"].median()
    assert medians.max() / medians.min() < 1.05
    rising = PAST["price"] * 1.15 ** (PAST["year_sold"] - 2006)
    random, by_time = variables("ship_time")["real"]
    rising_random, rising_by_time = variables("ship_time")["up"]
    assert variables("ship_future")["miss"] == approx(by_time)
    assert abs(random - by_time) < 1
    assert rising_by_time > 1.5 * rising_random
    early = PAST["year_sold"] < 2009
    model = fit_ames(PAST.assign(price=rising)[early])
    assert (model.predict(PAST[~early]) < rising[~early]).mean() > 0.8


def test_the_range_of_a_prediction_of_100_000(variables):
    run = variables("plot_ship_ratios")
    ends = [round(100_000 * run[end], -3) for end in ("low", "high")]
    assert ends == [65_000, 145_000]


def test_the_clustered_error_is_far_above_the_usual_one(variables):
    fitted = ols("price ~ area_ft2 + year_built", PAST)
    X = fitted.model.exog
    pulls = pd.DataFrame(X * fitted.resid.to_numpy()[:, None])
    sums = pulls.groupby(PAST["neighbourhood"]).sum().to_numpy()
    (m, d), groups = X.shape, len(sums)
    correction = groups / (groups - 1) * (m - 1) / (m - d)
    moves = np.linalg.solve(X.T @ X, sums.T)[1]
    found = variables("ship_cluster")
    assert found["clustered_error"] ** 2 == approx(correction * moves @ moves)
    assert found["clustered_error"] > 4 * found["usual_error"]
    assert (m, groups) == (2589, 28)


def test_the_score_is_lower_on_neighbourhoods_never_seen(variables):
    scores = cross_val_score(
        fit_ames(PAST),
        PAST,
        PAST["price"],
        cv=GroupKFold(5),
        groups=PAST["neighbourhood"],
    )
    assert scores.mean() < min(variables("ship_scores")["scores"])


def test_statsmodels_loses_exactly_the_rows_with_a_gap(variables):
    found = variables("ship_lost_rows")
    assert found["answers"] == NEW["frontage_ft"].notna().sum()
    assert found["answers"] < found["houses"] == len(NEW)


def test_another_process_predicts_from_the_saved_file_alone(
    tmp_path, variables
):
    def run(source, folder, *files):
        folder.mkdir()
        for file in files:
            shutil.copy(file, folder)
        (folder / "program.py").write_text(source, encoding="utf-8")
        command = [sys.executable, "-I", "program.py"]
        subprocess.run(command, cwd=folder, check=True)

    first, second = tmp_path / "first", tmp_path / "second"
    saving = join(program(EXAMPLES / "ship_save.py"))
    run(saving, first, DATA / "ames_past.csv")
    # As the lesson says: without the two lines, and with none of our code.
    source = (EXAMPLES / "ship_predict.py").read_text(encoding="utf-8")
    source = re.sub(r".*(os\.path\.exists|train_and_save).*\n", "", source)
    assert "snippets" not in source
    run(source, second, first / "model.joblib", DATA / "ames_new.csv")

    answers = pd.read_csv(second / "predictions.csv")
    earlier, latest = (
        PAST.query(f"year_sold {test} 2009") for test in ("<", "==")
    )
    ratios = latest["price"] / by_hand(earlier, latest)
    factors = [1, *np.percentile(ratios, [2.5, 97.5])]
    expected = np.outer(by_hand(PAST, NEW), factors)
    assert answers["id"].equals(NEW["id"])
    assert answers.to_numpy()[:, 1:] == approx(expected, abs=0.51)
    held = NEW["price"].between(answers["low"], answers["high"]).mean()
    assert held == approx(0.95, abs=0.01)
    assert variables("ship_check")["held"] == approx(held)


def test_the_year_0_gets_an_absurd_price_until_it_is_a_gap():
    model, house = fit_ames(PAST), NEW.head(1).assign(year_built=0)
    assert model.predict(house) < 1000
    assert model.predict(house.replace(0, np.nan)) > 100_000


def test_the_exercise_fill_gaps():
    answer = """
        middle = np.{}(np.array({}, dtype=float))
        return [middle if x is None else x for x in new]
        """
    by_sorting = """
        known = sorted(x for x in train if x is not None)
        middle = (known[len(known) // 2] + known[(len(known) - 1) // 2]) / 2
        return [middle if x is None else x for x in new]
        """
    right = [answer.format("nanmedian", "train"), by_sorting]
    wrong = [
        ("the mean", answer.format("nanmean", "train")),
        ("new rows", answer.format("nanmedian", "new")),
    ]
    assert_exercise("fill_gaps", right, wrong)
