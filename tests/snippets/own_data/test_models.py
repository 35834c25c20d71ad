"""Categories, logarithms and held-out rows agree with statsmodels."""

from datetime import date

import numpy as np
import polars as pl
import pytest

from snippets.own_data.fit.holdout import is_held_out
from tests.support.both_ways import WAYS, saved_for
from tests.support.command import exactly, fitted, refused, run, write

MODEL = [
    "--target",
    "log(price)",
    "--features",
    "gu",
    "log(area)",
    "kind",
    "year",
]
FORMULA = "np.log(price) ~ gu + np.log(area) + kind + year"
NAMES = {
    "gu=마포": "gu[T.마포]",
    "gu=송파": "gu[T.송파]",
    "gu=종로": "gu[T.종로]",
    "log(area)": "np.log(area)",
    "kind=none": "kind[T.none]",
    "year": "year",
}


def sales(m=200):
    """Return sales whose baseline, 강남, first appears in the last rows."""
    rng = np.random.default_rng(0)
    gu = [*rng.choice(["종로", "마포", "송파"], m - 10), *["강남"] * 10]
    area, year = rng.uniform(20, 150, m), rng.integers(1980, 2020, m)
    effect = np.array([ord(name[0]) % 7 for name in gu]) / 5
    price = area**0.8 * np.exp(effect + year / 400 + rng.normal(0, 0.1, m))
    kind = rng.choice(["flat", "none"], m)
    table = pl.DataFrame(
        {"gu": gu, "area": area, "kind": kind, "year": year, "price": price}
    )
    return table.with_columns(table["gu"].scatter([3], None))


def in_pandas(table):
    pandas = pytest.importorskip("pandas")
    return pandas.DataFrame(table.drop_nulls().to_dicts())


def ols(table):
    smf = pytest.importorskip("statsmodels.formula.api")
    return smf.ols(FORMULA, in_pandas(table)).fit()


@pytest.mark.parametrize("way", WAYS)
def test_against_statsmodels(
    way, tmp_path, request, monkeypatch, small_batches
):
    table = sales()
    arguments = saved_for(way, table, tmp_path, request, monkeypatch)
    more = ["--test", "0.25", "--predict", "마포", "84", "FLAT", "2000"]
    found, model = fitted(*arguments, *MODEL, *more), ols(table)
    assert found["features"] == list(NAMES)
    theta = model.params[["Intercept", *NAMES.values()]]
    assert found["theta"] == pytest.approx(list(theta), rel=1e-8)
    assert found["r2"] == pytest.approx(model.rsquared)
    assert (found["rows_used"], found["rows_dropped"]) == (199, 1)
    assert found["ranges"]["area"] == [
        table["area"].min(),
        table["area"].max(),
    ]
    assert found["categories"]["gu"]["baseline"] == "강남"
    assert found["categories"]["gu"]["levels"]["강남"] == 10
    new = {"gu": ["마포"], "area": [84], "kind": ["flat"], "year": [2000]}
    assert found["predictions"][0]["y"] == pytest.approx(
        np.exp(model.predict(in_pandas(pl.DataFrame(new)))[0])
    )

    held = is_held_out(np.arange(200), 0.25)
    training, test = (
        table.filter(~held).drop_nulls(),
        table.filter(held).drop_nulls(),
    )
    y = test["price"].log().to_numpy()
    guesses = {
        "": ols(training).predict(in_pandas(test)),
        "baseline_": training["price"].log().mean(),
    }
    assert found["test"]["rows"] == len(test)
    for name, guess in guesses.items():
        error = np.mean((guess - y) ** 2)
        assert found["test"][f"{name}rmse"] == pytest.approx(error**0.5)
        assert found["test"][f"{name}r2"] == pytest.approx(1 - error / y.var())


@pytest.mark.parametrize("way", WAYS)
def test_levels_that_explain_nearly_all(way, tmp_path, request, monkeypatch):
    table = sales(30).drop_nulls()
    price = pl.col("area") + 1e9 * (pl.col("gu") == "마포")
    table = table.with_columns(price=price)
    arguments = saved_for(way, table, tmp_path, request, monkeypatch)
    found = fitted(*arguments, "--features", "gu")
    assert found["theta"] == pytest.approx([0, 1, 1e9, 0, 0], abs=1e-5)


@pytest.mark.parametrize("way", WAYS)
def test_refusals(way, tmp_path, request, monkeypatch):
    table = pl.DataFrame(
        {
            "area": [3, 0, 5, 9],
            "n": ["1", "2", "ask", "4"],
            "price": [1, 2, 4, 3],
        }
    )
    arguments = saved_for(way, table, tmp_path, request, monkeypatch)
    message = refused(*arguments, "--features", "n")
    assert ("n holds string" if "spark" in way else '"ask" in') in message
    logs = ["--target", "price", "--features", "log(area)"]
    assert 'has a logarithm: "0' in refused(*arguments, *logs)


@pytest.mark.parametrize("engine", ["numpy", "scikit-learn"])
def test_an_engine_gets_the_same_columns(tmp_path, engine):
    pytest.importorskip({"scikit-learn": "sklearn"}.get(engine, engine))
    sales().write_csv(path := tmp_path / "a.csv")
    found = fitted(path, *MODEL, "--engine", engine)
    assert found["theta"] == pytest.approx(fitted(path, *MODEL)["theta"])


@pytest.mark.parametrize("share", [0.01, 0.2, 0.3, 0.75])
def test_the_held_out_share_is_even_and_follows_no_period(share):
    held = is_held_out(np.arange(200_000), share)
    assert held.mean() == pytest.approx(share, rel=0.02)
    for period in 2, 5, 10:
        by_place = held.reshape(-1, period).mean(axis=0)
        assert by_place == pytest.approx(share, rel=0.25)


def test_a_level_that_only_held_out_rows_have(tmp_path):
    held = is_held_out(np.arange(8), 0.25)
    rows = iter(["b,10", "b,10", "c,40", "c,40", "c,40", "c,40"])
    text = "".join(("a,33" if h else next(rows)) + "\n" for h in held)
    found = fitted(write(tmp_path, "area,price\n" + text), "--test", "0.25")
    assert found["theta"] == pytest.approx([33, -23, 7])
    assert found["test"]["rmse"] == pytest.approx(3)


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        (["30㎡", "50㎡", "30㎡"], '"30㎡" in line 2'),
        (["$1,200", "$5", "$5"], '"$1,200" in line 2'),
        (["ask", "ask", "ask", "1", "2"], '"ask" in line 2'),
        (["ask"] * 90 + [*"12345"] * 40, '"ask" in line 2'),
        (["a", "A ", "a"], "Constant in every row used: area"),
        ([f"n{i}" for i in range(501)] * 2, "area holds text with too many"),
    ],
)
def test_what_is_no_category(tmp_path, small_batches, cells, cause):
    text = "".join(f'"{cell}",{i % 7 + 20}\n' for i, cell in enumerate(cells))
    assert cause in refused(write(tmp_path, "area,price\n" + text))


def test_the_report_and_predict_name_the_levels(tmp_path):
    path = write(tmp_path, "area,price\nb,1\nb,3\nA,10\n a,10\n")
    out = run(path, "--target", "price", "--features", "area")[1]
    assert "price = 10 - 8 if area=b  (rows: 2)" in out
    assert "area: 2 levels, reference A (rows: 2)" in out
    assert "no level c. Its levels are: A, b" in refused(
        path, "--predict", "c"
    )


def test_a_prediction_outside_what_a_logarithm_allows(tmp_path):
    path = write(tmp_path, "area,price\n1,3\n2,9\n4,70\n")
    logs = ["--target", "log(price)", "--features", "area", "log(area)"]
    assert "above 0" in refused(path, *logs, "--predict", "1", "0")
    assert "too large" in refused(path, *logs, "--predict", "1e9", "1")


def test_a_column_that_is_called_log_is_taken_as_it_is(tmp_path):
    path = write(tmp_path, "area,price,log(price)\n1,5,0\n2,9,-1\n")
    found = fitted(path, "--target", "log(price)", "--features", "area")
    assert (found["theta"], found["log_scale"]) == (
        pytest.approx([1, -1]),
        False,
    )


TWINS = "a,b,y\n1,1.1,3\n2,1.9,5\n3,3,6\n4,4.1,9\n5,4.9,10\n"
ON_TWINS = ["--target", "y", "--features", "a", "b"]


@pytest.mark.parametrize(
    "a, b, outside",
    [("1", "4.9", True), ("1", "1.1", False), ("3", "3", False)],
)
def test_a_combination_far_from_every_row_extrapolates(
    tmp_path, a, b, outside
):
    out = run(write(tmp_path, TWINS), *ON_TWINS, "--predict", a, b)[1]
    assert ("outside the range" in out) == outside


def test_standardising_is_not_promised_to_cure_near_twins(tmp_path):
    path = write(tmp_path, TWINS)
    assert "stay slow" in run(path, *ON_TWINS, "--diagnose")[1]
    assert "stay slow" not in run(path, *ON_TWINS[:-1], "--diagnose")[1]


@pytest.mark.parametrize("rows", [3, 4])
def test_a_fit_that_cannot_miss_says_so(tmp_path, rows):
    text = "".join(TWINS.splitlines(keepends=True)[: rows + 1])
    out = run(write(tmp_path, text), *ON_TWINS)[1]
    assert ("any data fits exactly" in out) == (rows == 3)


@pytest.mark.parametrize("way", WAYS)
def test_dates_codes_and_missing_values(way, tmp_path, request, monkeypatch):
    days = [9, 4, 20, 11, 28, 15, 7, 2]
    zones, porches = [2, 10, 2, 10, 2, 10, 2, 2], ["NA", "open"]
    y = [5.0, 3, 9, 8, 20, 7, 1, -999]
    table = pl.DataFrame(
        {
            "day": [date(2031, 3, day) for day in days],
            "zone": zones,
            "porch": [porches[day % 2] for day in days],
            "price": y,
        }
    )
    found = fitted(
        *saved_for(way, table, tmp_path, request, monkeypatch),
        *["--target", "price", "--features", "day", "category(zone)", "porch"],
        *["--missing", "-999", "--predict", "2031-03-06", "2", "NA"],
    )
    X = [[day - 4, zone == 10, day % 2] for day, zone in zip(days, zones)]
    assert found["theta"] == exactly(X[:-1], y[:-1])
    assert found["features"] == ["day", "zone=10", "porch=open"]
    assert found["origins"] == {"day": "2031-03-04"}
    assert (found["ranges"]["day"], found["gaps"]) == ([0, 24], {"price": 1})
    intercept, slope = found["theta"][:2]
    assert found["predictions"][0]["y"] == pytest.approx(intercept + 2 * slope)


def test_the_report_names_gaps_skipped_lines_and_a_deciding_row(tmp_path):
    rows = [f"a,2031-03-0{i},{i * i}" for i in range(1, 8)]
    rows += ["b,2031-03-08,", "typo,2013-03-09,70", "Source: us,,"]
    path = write(tmp_path, "\n".join(["name,area,price", *rows]))
    out = run(path, "--target", "price", "--features", "area")[1]
    assert "Gaps: price (1)" in out and "Lines skipped: 11" in out
    assert "(days since 2013-03-09)" in out
    assert "Line 10 alone decides much of the fit: its area" in out
    assert out.count("alone") == 1


def test_half_of_a_two_row_heading_is_not_enough(tmp_path):
    path = write(tmp_path, "area,price,\n,low,high\n1,2,3\n2,5,9\n")
    assert "any of: price low, price high" in refused(path)
