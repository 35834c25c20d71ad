"""What `python -m snippets` computes, prints, draws and refuses."""

import tracemalloc

import numpy as np
import polars as pl
import pytest

from snippets.common import java
from snippets.common.diagnosis import diagnose
from snippets.locale import FOLDER, entries
from snippets.own_data import request
from snippets.own_data.fit import engines
from snippets.own_data.language import default_language
from tests.support.command import (
    COLUMNS,
    HOUSES,
    OPTIMUM,
    exactly,
    fitted,
    in_a_process,
    refused,
    run,
    write,
)


@pytest.fixture
def houses(tmp_path):
    return write(tmp_path, HOUSES)


def saved(folder, X, y):
    """Return the arguments that fit a CSV of these numbers."""
    names = [f"x{j}" for j in range(np.shape(X)[1])]
    frame = pl.DataFrame(np.column_stack([X, y]), [*names, "y"], orient="row")
    frame.write_csv(folder / "data.csv")
    return folder / "data.csv", "--target", "y", "--features", *names


def test_the_report(houses):
    status, out, _ = run(houses, *COLUMNS, "--predict", "40", "1,000")
    assert status == 0
    assert out.splitlines() == [
        "price = 3,166.7 + 1,050 × area",
        "",
        "Rows: 3 used, 0 dropped",
        "  area: 10 to 50",
        "  price: 14,000 to 56,000",
        "",
        "On the rows used: RMSE 471.4, R² 0.9992",
        "",
        "Prediction at 40: 45,167",
        "Prediction at 1000: 1,053,167 (outside the range of the data)",
    ]


def test_advice_on_descent_comes_when_asked_for(houses):
    _, out, _ = run(houses, *COLUMNS, "--diagnose")
    assert "α < 0.00171" in out and "condition number about 5,110" in out


def test_the_rounded_equation_survives_an_offset(tmp_path):
    X = 1e9 + np.array([[0], [1], [3]])
    line = run(*saved(tmp_path, X, [1, 2, 3]))[1].splitlines()[0]
    intercept, slope = map(float, line.replace(",", "").split()[2:5:2])
    assert intercept + slope * 1e9 == pytest.approx(8 / 7, abs=1e-3)


@pytest.mark.parametrize("seed", range(12))
def test_any_scale_offset_and_row_count(tmp_path, small_batches, seed):
    rng = np.random.default_rng(seed)
    d = rng.integers(1, 4)
    m = d + rng.choice([2, 3, 10, 60])
    offsets = rng.choice([0, 3, -1e3, 1e6], d + 1)
    scales = 10 ** rng.uniform(-60, 60, d + 1)
    table = (rng.normal(size=(m, d + 1)) + offsets) * scales
    X, y = table[:, :-1], table[:, -1]
    assert fitted(*saved(tmp_path, X, y))["theta"] == exactly(X, y, 1e-9)


def test_nanosecond_timestamps(tmp_path):
    X, y = [[1e16], [2e16], [7e16]], [1, 2, 4]
    assert fitted(*saved(tmp_path, X, y))["theta"] == exactly(X, y)


@pytest.mark.parametrize(("x", "y"), [(1e-180, 1), (1, 1e-101)])
def test_a_column_below_the_limit_is_refused(tmp_path, x, y):
    X = np.array([[3], [5], [1]])
    assert "below 1e-100" in refused(*saved(tmp_path, X * x, X[::-1, 0] * y))


def test_predict_takes_exponents_and_the_files_decimal_mark(houses, tmp_path):
    [found] = fitted(houses, "--predict", "-1e3")["predictions"]
    assert found["y"] == pytest.approx(9500 / 3 - 1_050_000)
    path = write(tmp_path, "area;price\n1,5;3\n2,5;5\n4;8\n")
    found = fitted(path, "--predict", "-0,5", "1.250", "1,250", "2.5")
    assert [p["y"] for p in found["predictions"]] == pytest.approx(
        [-1, 2500, 2.5, 5]
    )


def test_the_plot_never_overwrites_the_data(houses, tmp_path):
    data = houses.rename(tmp_path / "data.svg")
    (tmp_path / "link.png").hardlink_to(data)
    for picture in data, tmp_path / "link.png":
        assert "overwrite" in refused(data, "--plot", picture)
    assert data.read_text("utf-8") == HOUSES


@pytest.mark.parametrize("seed", range(8))
def test_streamed_figures_are_those_of_the_whole(
    tmp_path, small_batches, seed
):
    rng, d = np.random.default_rng(seed), 1 + seed % 4
    X = np.sort(rng.normal(3, 1, (90, d)), axis=0) * 10 ** rng.uniform(0, 3, d)
    y = 50 + X.sum(axis=1) + rng.normal(0, 10.0 ** (2 - seed), 90)
    found = fitted(*saved(tmp_path, X, y))
    assert found["theta"] == exactly(X, y, 1e-9)
    errors = found["theta"][0] + X @ found["theta"][1:] - y
    assert found["rmse"] == pytest.approx(np.mean(errors**2) ** 0.5, rel=1e-6)
    assert found["r2"] == pytest.approx(1 - np.mean(errors**2) / y.var())
    assert found["diagnosis"] == pytest.approx(diagnose(X, y)._asdict())


@pytest.mark.parametrize(
    "scale", [(1e-99, 1), (1e90, 1e-90), (1e-90, 1e90), (1, 1e-99)]
)
def test_extreme_scales(tmp_path, scale):
    X, y = np.array([[3], [5], [1]]) * scale[0], np.array([34, 56, 14])
    found = fitted(*saved(tmp_path, X, y * scale[1]))
    slope = found["theta"][1] * scale[0] / scale[1]
    assert (slope, found["r2"]) == pytest.approx((10.5, 1323 / 1324))


def test_a_constant_target_has_no_r2(tmp_path):
    found = fitted(*saved(tmp_path, [[1], [2], [4]], [0.1] * 3))
    assert (found["theta"], found["r2"]) == (pytest.approx([0.1, 0]), None)


@pytest.mark.parametrize("offset", [0, 1e8])
def test_the_repeated_features_are_named(tmp_path, offset):
    a, b, c, y = np.random.default_rng(0).normal(offset, 1, (4, 500))
    X = np.column_stack([a, b, c, a * 400 / 121 - c])
    assert "information: x0, x2, x3." in refused(*saved(tmp_path, X, y))


def test_high_powers_are_fitted_but_not_by_descent(tmp_path):
    X = np.linspace(-9, -3, 60)[:, None] ** np.arange(1, 11)
    y = np.random.default_rng(0).normal(size=60)
    arguments = saved(tmp_path, X, y)
    found = fitted(*arguments)
    assert found["theta"] == exactly(X, y, 1e-5)
    assert found["nearly_repeated"] == found["features"]
    for engine in "pure-python", "numpy":
        assert "too nearly alike" in refused(*arguments, "--engine", engine)


@pytest.mark.parametrize("engine", engines.ENGINES)
def test_each_engine_really_runs(houses, engine, request, monkeypatch):
    pytest.importorskip(engines.ENGINES[engine].package or "numpy")
    if engine == "spark":
        request.getfixturevalue("spark")
    calls, fit = [], engines.load(engine)
    monkeypatch.setattr(
        f"{fit.__module__}.fit", lambda X, y: calls.append(y) or fit(X, y)
    )
    assert fitted(houses, "--engine", engine)["theta"] == OPTIMUM
    assert len(calls) == 1


def test_an_engines_wrong_answer_is_not_passed_on(houses, monkeypatch):
    pytest.importorskip("sklearn")
    monkeypatch.setattr("snippets.with_sklearn.fit", lambda X, y: [0, 1049])
    assert "too nearly alike" in refused(houses, "--engine", "scikit-learn")


def test_an_engine_that_holds_the_rows_has_a_limit(houses, monkeypatch):
    small = engines.Engine("with_numpy", cells=4)
    monkeypatch.setitem(engines.ENGINES, "numpy", small)
    assert "at most 2 such rows" in refused(houses, "--engine", "numpy")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--target", "price"], "--features"),
        (["--features", "price"], "price is repeated"),
        (["--features", "AREA"], "area is repeated"),
        (["--features", *map(str, range(1000))], "At most 1,000 features"),
        (["--features", "b", "--predict", "1"], "each of the 2 features"),
        (["--predict", "40,5"], "not 40,5"),
        (["--predict", "nan"], "not nan"),
        (["--where", "area"], "COL=VALUE"),
        (["--where", "area<>3"], "COL=VALUE"),
        (["--where", "area>big"], "needs a number"),
        (["--where", "log(area)>3"], "No such column: log(area)"),
        (["--test", "20"], "such as 0.2"),
        (["--test", "0.99"], "not enough to fit and test"),
        (["--encoding", "zip"], "No such encoding"),
        (["--plot", "data.csv"], ".png"),
        (["--sheet", "a"], "Excel"),
        (["--engine", "r"], "invalid choice"),
        (["--master", "local"], "--engine spark"),
        (
            ["--master", "local", "--engine", "spark", "--plot", "a.png"],
            "rows",
        ),
    ],
)
def test_a_wrong_option_is_named(houses, options, cause):
    assert cause in refused(houses, *options)


def test_a_missing_file_is_named(tmp_path):
    assert "No such file" in refused(tmp_path / "absent.csv")
    assert "no Parquet file" in refused(tmp_path)


@pytest.mark.slow
def test_memory_does_not_grow_with_the_rows(tmp_path):
    peaks = []
    for copies in 1_000_000, 3_000_000:
        path = write(tmp_path, HOUSES + HOUSES[11:] * copies)
        tracemalloc.start()
        assert fitted(path)["theta"] == pytest.approx([9500 / 3, 1050])
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < 1.2 * peaks[0]


@pytest.mark.parametrize("copies", [1, 4000])
def test_the_plot_has_the_rows_the_line_and_the_residuals(
    tmp_path, monkeypatch, copies
):
    figure, saves = pytest.importorskip("matplotlib.figure").Figure, []
    monkeypatch.setattr(figure, "savefig", lambda own, file: saves.append(own))
    monkeypatch.setattr("snippets.own_data.read.form.lines.CHUNK", 20_000)
    rows = sorted(HOUSES.splitlines(keepends=True)[1:] * copies)
    fitted(write(tmp_path, HOUSES[:11] + "".join(rows)), "--plot", "fit.png")
    above, below = saves[0].axes
    points, counts = np.unique(
        above.collections[0].get_offsets().data, axis=0, return_counts=True
    )
    assert points.tolist() == [[10, 14000], [30, 34000], [50, 56000]]
    assert counts == pytest.approx([min(copies, 5000 / 3)] * 3, rel=0.1)
    assert above.lines[0].get_ydata() == pytest.approx([41000 / 3, 167000 / 3])
    residuals = below.collections[0].get_offsets().data[:, 1].round()
    assert set(residuals) == {-333, 667}


def test_dollars_in_a_name_stay_text_in_the_plot(tmp_path):
    pytest.importorskip("matplotlib")
    name = r"$\oops{$ in US$"
    path = write(tmp_path, HOUSES.replace("price", name))
    options = [path, "--target", name, "--features", "area", "--plot"]
    fitted(*options, tmp_path / "fit.svg")
    assert name in (tmp_path / "fit.svg").read_text(encoding="utf-8")
    status, out, err = run(*options, tmp_path / "absent" / "fit.png")
    assert status == 2 and "1,050" in out and "Cannot write" in err


def test_the_three_houses_four_ways(spark):
    pytest.importorskip("sklearn")
    status, out, _ = run()
    assert status == 0
    assert [line.split() for line in out.splitlines()[3:7]] == [
        [name, "3166.6667", "1050.0000", "45166.6667"]
        for name in ("pure-python", "numpy", "scikit-learn", "spark")
    ]


def test_the_four_ways_name_what_is_missing(monkeypatch):
    monkeypatch.setattr(request, "find_spec", lambda package: None)
    status, out, _ = run()
    assert (status, out.count("1050.0000")) == (0, 2)
    assert '".[sklearn]"' in out and '".[spark]"' in out


def test_missing_java_has_a_cure(houses, monkeypatch):
    pytest.importorskip("sklearn")
    pytest.importorskip("pyspark")
    monkeypatch.setattr(java, "has_java", lambda: False)
    status, out, _ = run()
    assert (status, out.count("1050.0000")) == (0, 3) and "JDK" in out
    assert "JDK" in refused(houses, "--engine", "spark", "--master", "local")


@pytest.mark.parametrize(
    ("name", "language"),
    [
        ("ko_KR.UTF-8", "ko"),
        ("kok_IN", "en"),
        ("C", "en"),
        ("Korean_Korea.949", "ko"),
    ],
)
def test_the_language_follows_the_locale(monkeypatch, name, language):
    monkeypatch.delenv("LANGUAGE", raising=False)
    monkeypatch.setenv("LC_ALL", name)
    assert default_language() == language


def test_a_korean_windows_console_can_print_every_message():
    for pair in entries(FOLDER / "ko" / "own_data.po"):
        assert "?" not in "".join(pair).encode("cp949", "replace").decode(
            "cp949"
        )


def test_a_console_that_cannot_print_a_name(tmp_path):
    path = write(tmp_path, HOUSES.replace("area", "área₀"))
    options = ["--target", "price", "--features", "área₀", "--lang", "ko"]
    done = in_a_process(path, *options, PYTHONIOENCODING="cp949")
    assert done.returncode == 0
    assert "3개 사용" in done.stdout.decode("cp949")


def test_a_csv_needs_only_the_base_install(houses):
    done = in_a_process(houses, *COLUMNS, PYTHONPROFILEIMPORTTIME="1")
    lines = done.stderr.decode().splitlines()
    imported = {line.split("|")[-1].strip() for line in lines}
    assert done.returncode == 0 and "polars" in imported
    assert not imported & {"matplotlib", "sklearn", "pyspark", "pandas"}
