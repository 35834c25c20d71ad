"""Spark's pipeline agrees with other tools, and survives being saved."""

import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from pyspark.ml import Pipeline
from pyspark.ml.feature import Imputer, StringIndexer, VectorAssembler
from pytest import approx

from snippets.beyond.spark_pipeline import make_spark_pipeline, read_table
from snippets.exercises.index_levels import index_levels
from tests.support.ames import DATA, ols
from tests.support.grading import assert_exercise
from tests.support.paths import ROOT

PAST, NEW = (pd.read_csv(DATA / f"ames_{n}.csv") for n in ("past", "new"))
FORMULA = "price ~ area_ft2 + year_built + neighbourhood"


@pytest.fixture(scope="module")
def model(spark):
    return make_spark_pipeline().fit(read_table(DATA / "ames_past.csv"))


def test_spark_and_scikit_learn_agree_to_the_dollar(java, variables):
    test = PAST.query("year_sold == 2009")
    h = ols(FORMULA, PAST.query("year_sold < 2009")).predict(test)
    expected = round(abs(h - test["price"]).mean())
    assert round(variables("spark_ames_fit")["error"]) == expected
    assert round(variables("spark_ames_check")["error"]) == expected


def test_another_process_predicts_from_the_saved_folder(model, tmp_path):
    model.save(str(tmp_path / "spark_model"))
    NEW.to_csv(tmp_path / "ames_new.csv", index=False)
    example = ROOT / "snippets/examples/spark_pipeline/spark_ames_save.py"
    source = example.read_text(encoding="utf-8")
    first_half = source[source.index("# Train") : source.index("# Load")]
    source = f"import sys; sys.path.insert(0, {str(ROOT)!r})\n{source}"
    command = [sys.executable, "-c", source.replace(first_half, "")]
    subprocess.run(command, cwd=tmp_path, check=True)
    parts = (tmp_path / "spark_predictions").glob("part-*")
    answers = pd.concat(map(pd.read_csv, parts)).sort_values("id")
    expected = ols(FORMULA, PAST).predict(NEW).to_numpy()
    assert answers["predicted"].to_numpy() == approx(expected, abs=1)


def test_an_unseen_neighbourhood_gets_a_middling_price(spark, model):
    places = ["Newtown", *PAST["neighbourhood"].unique()]
    houses = spark.createDataFrame(
        [(place, 1500, 1990) for place in places],
        ["neighbourhood", "area_ft2", "year_built"],
    )
    new, *known = [row.prediction for row in model.transform(houses).collect()]
    assert np.percentile(known, 25) < new < np.percentile(known, 75)


def test_skipping_loses_the_rows_that_an_imputer_keeps(spark):
    new = read_table(DATA / "ames_new.csv")
    fill = Imputer(
        inputCol="frontage_ft", outputCol="filled", strategy="median"
    )
    pack = VectorAssembler(inputCols=["filled"], outputCol="features")
    filled = Pipeline(stages=[fill, pack]).fit(new).transform(new)
    assert len(filled.collect()) == len(NEW)
    pack.setInputCols(["frontage_ft"])
    with pytest.raises(Exception, match="null"):
        pack.transform(new).collect()
    kept = pack.setHandleInvalid("skip").transform(new).count()
    assert kept == NEW["frontage_ft"].notna().sum() < len(NEW)


def test_the_exercise_numbers_levels_as_spark_does(spark):
    train, new = list("DBBCCAEEE"), list("ABCDEYZ")
    tables = [spark.createDataFrame(zip(w), ["word"]) for w in (train, new)]
    indexer = StringIndexer(
        inputCol="word", outputCol="number", handleInvalid="keep"
    )
    rows = indexer.fit(tables[0]).transform(tables[1]).collect()
    assert index_levels(train, new) == [row.number for row in rows]


def test_the_exercise_index_levels():
    answer = """
        levels = sorted(set(train), key=lambda w: ({}, w))
        numbers = dict(zip(levels, range(len(levels))))
        return [numbers.get(word, len(levels)) for word in new]
        """
    counting = """
        def number(word):
            n = train.count(word)
            return sum(
                train.count(w) > n or (train.count(w) == n and w < word)
                for w in set(train)
            )
        return [number(word) for word in new]
        """
    right = [answer.format("-train.count(w)"), counting]
    wrong = [
        ("alphabet alone", answer.format("0")),
        ("rarest", answer.format("train.count(w)")),
    ]
    assert_exercise("index_levels", right, wrong)
