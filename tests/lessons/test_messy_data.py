"""The export is read and cleaned as the csv module would, and by hand."""

import contextlib
import csv
import statistics

from pytest import approx

from snippets.data import invent_export as truth
from snippets.data.export import clean, read_export, split_sales
from tests.support.ames import DATA, ols
from tests.support.grading import assert_exercise

with contextlib.chdir(DATA):
    EXPORT, (TRAIN, TEST) = read_export(), split_sales()
FORMULA = "np.log(price) ~ np.log(area) + floor + year + district"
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


def test_the_most_expensive_flats_are_large_ones_in_creek():
    top = TRAIN.nlargest(10, "price")
    assert set(top["district"]) == {"Creek"} and top["area"].min() > 100
    assert TRAIN["price"].between(40_000, 100_000).mean() > 0.7


def test_the_baseline_misses_by_about_20000(variables):
    prices = TRAIN["price"].tolist()
    guess = statistics.median(prices)
    error = statistics.mean(abs(price - guess) for price in prices)
    assert variables("project_baseline")["error"] == approx(error)
    assert 19_000 < error < 21_000
    assert statistics.mean(prices) > guess


def test_the_exercise_baseline_error():
    right = [
        "return np.mean(np.abs(np.array(new) - np.median(known)))",
        "return sum(abs(p - np.median(known)) for p in new) / len(new)",
    ]
    wrong = [
        ("guess the mean", right[1].replace("np.median", "np.mean")),
        ("known prices", right[1].replace("(known)", "(new)")),
    ]
    assert_exercise("baseline_error", right, wrong)
