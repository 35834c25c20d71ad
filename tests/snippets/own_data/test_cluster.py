"""Spark reads the Parquet itself, and its sums give the exact answer."""

import json
import sys
from pathlib import Path

import numpy as np
import polars as pl
import pytest

from tests.support.command import (
    COLUMNS,
    OPTIMUM,
    exactly,
    fitted,
    in_a_process,
    refused,
)


@pytest.fixture
def on_spark(spark, tmp_path, monkeypatch):
    """A function from columns to the arguments that fit them on Spark."""
    connect = "snippets.own_data.cluster.session.connect"
    monkeypatch.setattr(connect, lambda master: spark)

    def arguments(**columns):
        pl.DataFrame(columns).write_parquet(tmp_path / "a.parquet")
        *features, target = columns
        named = ["--target", target, "--features", *features]
        engine = ["--engine", "spark", "--master", "local"]
        return tmp_path / "a.parquet", *engine, *named

    return arguments


def test_an_offset_gaps_and_odd_names(on_spark):
    x = [1e8 + 30, 1e8 + 50, 1e8 + 10, None, 1.0]
    y = [34000.0, 56000, 14000, 5, np.nan]
    found = fitted(*on_spark(**{"면적.`a`(㎡)": x, "sum(y)": y}))
    assert found["theta"] == exactly([[v] for v in x[:3]], y[:3])
    assert (found["rows_used"], found["rows_dropped"]) == (3, 2)
    assert found["rmse"] == pytest.approx((2e6 / 9) ** 0.5)


def test_bad_conditioning_costs_no_digits(on_spark):
    a, b, y = np.random.default_rng(0).normal(size=(3, 50))
    found = fitted(*on_spark(a=a, b=a + 1e-9 * b, y=y))
    assert found["theta"] == exactly(np.c_[a, a + 1e-9 * b], y, 1e-5)


@pytest.mark.parametrize(
    ("b", "cause"),
    [
        ([2.0, 4, 8, 14], "same information: a, b."),
        ([84.97] * 4, "Constant in every row used: b."),
        ([1, 2, 3, np.inf], 'past 1e100: "inf" in column b'),
        ([1e-170, 0, 0, 0], "b are all below 1e-100"),
        (list("1234"), "b holds string"),
        (pl.Series([None] * 4, dtype=float), "their gaps: b (4)"),
    ],
)
def test_what_has_no_answer_is_refused(on_spark, b, cause):
    b = pl.Series(b, strict=False)
    assert cause in refused(*on_spark(a=[1, 2, 4, 7], b=b, y=[3, 1, 4, 1]))


def test_many_features(on_spark):
    columns = np.random.default_rng(0).integers(0, 99, size=(13, 30))
    named = {f"v{j}": [*map(int, c), j or None] for j, c in enumerate(columns)}
    found = fitted(*on_spark(**named))
    assert found["theta"] == exactly(columns[:-1].T, columns[-1])


@pytest.mark.parametrize("slope", [0, 3])
def test_a_perfect_fit(on_spark, slope):
    found = fitted(
        *on_spark(a=[1, 2, 6], y=[5 + slope * a for a in (1, 2, 6)])
    )
    assert [*found["theta"], found["rmse"]] == pytest.approx([5, slope, 0])


def test_a_file_that_is_not_there_is_refused(on_spark):
    path, *options = on_spark(a=[1], y=[1])
    assert "could not read" in refused(f"{path}.absent", *options)


def test_a_delta_lake_table_is_refused_at_any_address(on_spark, tmp_path):
    _path, *options = on_spark(a=[1, 2], y=[1, 3])
    (tmp_path / "_delta_log").mkdir()
    assert "Delta Lake" in refused(tmp_path.as_uri(), *options)


@pytest.mark.slow
def test_spark_submit_on_separate_executors(java, tmp_path):
    pl.DataFrame(
        {
            "area": [30, 50, 10, 99, 98, 97],
            "price": [34000, 56000, 14000, 1, 2, 3],
            "kind": ["Flat", "flat ", "집", "shop", "flat", "flat"],
            "gone": [None, "", None, None, "x", None],
            "floor": [3.0, 3, 3, 3, 3, 4],
        }
    ).write_parquet(tmp_path / "sales", partition_by="area")
    pyspark = pytest.importorskip("pyspark")
    home, master = Path(pyspark.__file__).parent, "local-cluster[2,1,1024]"
    name = "spark-submit.cmd" if sys.platform == "win32" else "spark-submit"
    done = in_a_process(
        *("--master", master, "--conf", "spark.ui.enabled=false"),
        *("--conf", "spark.eventLog.enabled=true"),
        *("--conf", "spark.eventLog.compress=false"),
        *("--conf", f"spark.eventLog.dir={tmp_path.as_uri()}"),
        *("snippets/__main__.py", tmp_path / "sales", *COLUMNS, "--json"),
        *("--where", "kind=flat", "kind=집", "gone=", "floor=3"),
        *("--engine", "spark", "--master", master),
        start=[home / "bin" / name],
        PYSPARK_PYTHON=sys.executable,
        SPARK_HOME=str(home),
        SPARK_LOCAL_IP="127.0.0.1",
        SPARK_SCALA_VERSION="2.13",
    )
    assert done.returncode == 0, done.stdout + done.stderr
    out = done.stdout.decode(errors="replace")  # Spark's log is mixed in
    found, _ = json.JSONDecoder().raw_decode(out, out.index('{\n  "target"'))
    assert found["theta"] == OPTIMUM
    logs = [log.read_text("utf-8") for log in tmp_path.glob("*/events_*")]
    events = [json.loads(line) for log in logs for line in log.splitlines()]
    ran = {e["Task Info"]["Executor ID"] for e in events if "Task Info" in e}
    assert ran and "driver" not in ran
