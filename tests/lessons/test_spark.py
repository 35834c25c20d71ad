"""What the lesson on Spark says, claim by claim."""

import numpy as np
import pytest
from pyspark.ml import regression
from pyspark.ml.linalg import Vectors
from pytest import approx

from sitegen.programs.examples import Example, find, run_examples
from snippets.beyond.spark_descent import as_blocks, descend, gradient
from snippets.houses import areas, prices
from tests.support.descent import BEST, GUESS, after
from tests.support.formulas import check_formulas


@pytest.fixture(scope="module")
def on_spark(java, variables):
    """`variables`, after the Spark examples have run in one session."""
    names = ["spark_table", "spark_by_hand", "spark_mllib", "spark_max_iter"]
    run_examples(Example(find(name), "en") for name in names)
    return variables


def blocks_of(spark, *partitions):
    """Return an RDD with these pairs of X and y, one to a partition."""
    return spark.sparkContext.parallelize(partitions, len(partitions))


def test_the_figure_shows_the_partitions_that_spark_makes(on_spark):
    expected = [[[30, 34000]], [[50, 56000], [10, 14000]]]
    assert on_spark("spark_table")["partitions"] == expected
    assert on_spark("plot_partitions")["partitions"] == expected


def test_the_formulas_hold():
    rng = np.random.default_rng(7)
    X = np.column_stack([np.ones(5), rng.normal(size=5)])
    y, theta = rng.normal(size=5), rng.normal(size=2)
    r = X @ theta - y
    values = {"X": X, "y": y, "m": 5, r"\theta": theta}
    values |= {"X_a": X[:2], "X_b": X[2:], "y_a": y[:2], "y_b": y[2:]}
    values[r"\nabla J(\theta)"] = np.array([r.mean(), (r * X[:, 1]).mean()])
    wrong = [(r"X_p^\top X_p", r"2 X_p^\top X_p"), ("{1}{m}", "{2}{m}")]
    check_formulas("spark", lambda tex, worked: (values, {}), wrong)


def test_sums_give_the_gradient_but_a_mean_of_means_does_not(variables):
    assert variables("plot_partitions")["total"] == [1000, -10000]
    assert variables("plot_partitions")["mean_of_means"] == [500, 5000]


def test_spark_by_hand_takes_the_same_steps(on_spark):
    assert on_spark("spark_by_hand")["theta"] == approx(after(3), rel=1e-12)


def test_another_split_changes_only_the_last_digits(spark):
    def split_into(*groups):
        pairs = [(np.ones((len(y), 1)), np.array(y)) for y in groups]
        return gradient(np.zeros(1), blocks_of(spark, *pairs))[0]

    one, other = split_into([0.1, 0.2], [0.3]), split_into([0.1], [0.2, 0.3])
    assert one != other and one == approx(other, rel=1e-15)


def test_nothing_runs_until_a_step_and_each_step_is_a_job(spark):
    context = spark.sparkContext
    table = spark.createDataFrame(list(zip(areas, prices)), ["x", "y"])

    def jobs():
        # The tracker hears of a job a moment after it has ended.
        context._jsc.sc().listenerBus().waitUntilEmpty()
        return len(context.statusTracker().getJobIdsForGroup("lesson"))

    context.setLocalProperty("spark.jobGroup.id", "lesson")
    blocks = as_blocks(table, ["x"], "y")
    assert jobs() == 0
    descend(GUESS, blocks, 0.001, 2)
    context.setLocalProperty("spark.jobGroup.id", None)
    assert jobs() == 2


def test_mllib_finds_the_best_line(on_spark):
    assert on_spark("spark_mllib")["theta"] == approx(BEST, rel=1e-10)


def test_mllib_needs_no_iterations(on_spark):
    run = on_spark("spark_max_iter")
    assert run["used"] == 0 and run["theta"] == approx(BEST, rel=1e-10)


@pytest.mark.parametrize(
    ("features", "settings"),
    [
        (1, {"solver": "l-bfgs"}),
        (1, {"regParam": 1.0, "elasticNetParam": 1.0}),
        (1, {"loss": "huber"}),
        (2, {}),
        (4097, {}),
    ],
    ids=["l-bfgs", "L1", "Huber", "repeated", "wide"],
)
def test_mllib_does_iterate_in_the_cases_named(spark, features, settings):
    rows = [(Vectors.dense([x] * features), y) for x, y in zip(areas, prices)]
    table = spark.createDataFrame(rows, ["features", "label"]).coalesce(1)
    model = regression.LinearRegression(maxIter=1, **settings).fit(table)
    assert model.summary.totalIterations == 1
