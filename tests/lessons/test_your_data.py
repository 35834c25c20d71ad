"""What the pages your-data and command say is true."""

import csv
import shlex

import numpy as np
import pytest

from tests.support.ames import TABLE, ols
from tests.support.command import ROOT, exactly, fitted, refused

SALES = ROOT / "snippets" / "data" / "made_up_sales.csv"
ROWS = list(csv.reader(SALES.read_text("cp949").splitlines()))[7:]
COMPLETED = [row for row in ROWS if row[8] == "-"]


def command(name):
    [path] = ROOT.glob(f"snippets/examples/*/{name}.sh")
    line = path.read_text("utf-8")
    return SALES, *shlex.split(line)[4:]


def optimum(rows, *columns):
    X = [[float(row[j]) for j in columns] for row in rows]
    return exactly(X, [int(row[5].replace(",", "")) for row in rows])


def test_the_file_is_not_utf8_and_says_that_it_is_made_up():
    with pytest.raises(UnicodeDecodeError):
        SALES.read_text("utf-8")
    assert "Made up" in SALES.read_text("cp949")


def test_one_slip_decides_the_students_line(variables):
    run = variables("your_data_lines")
    assert [run["intercept"], run["slope"]] == pytest.approx([35, 14])
    assert run["slipped"] == pytest.approx(14 + 810 * 1.5 / 5)


def test_ames_by_area_then_with_the_year_and_a_test(variables):
    ames = SALES.with_name("ames.csv")
    theta = fitted(ames, *command("fit_ames_area")[1:])["theta"]
    assert theta == pytest.approx(variables("your_data_lines")["ames"])
    assert theta[1] == pytest.approx(111.694, abs=0.0005)
    found = fitted(ames, *command("fit_ames_tested")[1:])
    assert found["theta"][0] < 0
    assert found["test"]["rmse"] < 0.7 * found["test"]["baseline_rmse"]
    by_hand = -2_106_459 + 95.969 * 1500 + 1087.2 * 1990
    assert 0 < found["predictions"][0]["y"] - by_hand < 100


def test_the_area_alone_beats_the_mean_and_prices_a_house():
    ames = SALES.with_name("ames.csv")
    found = fitted(ames, *command("fit_ames_held_out")[1:])
    intercept, slope = found["theta"]
    assert [round(intercept), round(slope, 2)] == [13_290, 111.69]
    assert found["test"]["rmse"] < 0.8 * found["test"]["baseline_rmse"]
    test = found["test"]
    assert round(test["rmse"], -3) == 54_000
    assert round(test["baseline_rmse"], -3) == 73_000
    assert [round(found["rmse"], -2), round(found["r2"], 1)] == [56_500, 0.5]
    assert test["rows"] == 732
    by_hand = 13_290 + 111.69 * 1500
    predicted = found["predictions"][0]["y"]
    assert round(by_hand, -2) == round(predicted, -2) == 180_800


def test_cancelled_sales_lift_the_slope(variables):
    drawn = variables("plot_cancelled")
    every = fitted(*command("fit_export"))["theta"]
    completed = fitted(*command("fit_completed"))["theta"]
    assert every == optimum(ROWS, 3) == drawn["every"]
    assert completed == optimum(COMPLETED, 3) == drawn["completed"]
    assert every[1] > 1.1 * completed[1]
    assert round(drawn["every"][1] * 10_000, -6) == 10_000_000


def test_rows_without_a_year_are_dropped():
    found = fitted(*command("fit_three_columns"))
    dated = [row for row in COMPLETED if row[7] != "-" and int(row[6]) >= 2]
    assert found["theta"] == optimum(dated, 3, 6, 7)
    assert found["rows_dropped"] == sum(row[7] == "-" for row in COMPLETED)
    assert not found["predictions"][0]["extrapolated"]


def test_batches_find_the_line_again(variables):
    theta = variables("stream_batches")["theta"]
    assert theta == pytest.approx([3000, 1000], rel=2e-3)


def test_the_complexes_beat_the_mean_and_the_first_is_the_baseline():
    found = fitted(*command("fit_complexes"))
    names = sorted({row[2] for row in COMPLETED})
    X = [
        [np.log(float(row[3])), *(row[2] == n for n in names[1:])]
        for row in COMPLETED
    ]
    y = np.log([int(row[5].replace(",", "")) for row in COMPLETED])
    assert found["theta"] == exactly(X, y)
    assert (len(names), found["rows_dropped"]) == (4, 0)
    assert found["categories"]["단지명"]["baseline"] == names[0] == "가람마을"
    assert found["test"]["rmse"] < found["test"]["baseline_rmse"] / 3


def test_zero_for_an_unknown_year_decides_the_slope():
    rng = np.random.default_rng(0)
    year = rng.uniform(1980, 2020, 300)
    price = 700 * (year - 1980) + rng.normal(0, 4000, 300)
    year[:100] = 0
    assert abs(np.polyfit(year, price, 1)[0]) < 7


def test_each_complex_has_one_year_so_the_two_repeat():
    assert len({(row[2], row[7]) for row in ROWS if row[7] != "-"}) == 4
    assert "information: 건축년도, 단지명." in refused(
        *command("refuse_repeats")
    )


def test_a_square_foot_is_worth_more_among_new_houses():
    new = ols("price ~ area_ft2", TABLE[TABLE["year_built"] >= 2000])
    assert new.params["area_ft2"] > ols("price ~ area_ft2").params["area_ft2"]
