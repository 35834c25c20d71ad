"""Linear regression with Spark's MLlib."""

import os
import sys

import numpy as np
from numpy.typing import ArrayLike
from pyspark.ml.feature import VectorAssembler
from pyspark.ml.regression import LinearRegression
from pyspark.sql import DataFrame, SparkSession

from snippets.common.arrays import as_arrays, check_independent
from snippets.common.scaling import standardise, unscale


def start_spark() -> SparkSession:
    """Return the active Spark session, or start one on this computer."""
    active = SparkSession.getActiveSession()
    if active is not None:
        return active
    os.environ.setdefault("PYSPARK_PYTHON", sys.executable)
    os.environ.setdefault("SPARK_LOCAL_IP", "127.0.0.1")
    spark = (
        SparkSession.builder.master("local[2]")
        .config("spark.ui.enabled", "false")
        .config("spark.ui.showConsoleProgress", "false")
        .getOrCreate()
    )
    spark.sparkContext.setLogLevel("ERROR")
    return spark


def fit_table(
    table: DataFrame, features: list[str], target: str
) -> np.ndarray:
    """Return MLlib's parameters for a DataFrame, intercept first."""
    assembler = VectorAssembler(inputCols=features, outputCol="features")
    # tol and maxIter count only if MLlib cannot solve directly.
    regression = LinearRegression(labelCol=target, tol=1e-15, maxIter=1000)
    model = regression.fit(assembler.transform(table))
    return np.array([model.intercept, *model.coefficients.toArray()])


def fit(X: ArrayLike, y: ArrayLike) -> np.ndarray:
    """Return the best parameters, intercept first, in the data's units."""
    X, y = as_arrays(X, y)
    # MLlib sums squares of the values, so a large offset costs digits.
    Z, means, stds = standardise(X)
    check_independent(Z, means / stds, limit=1e-5)
    features = [f"x{j}" for j in range(len(means))]
    rows = np.column_stack([Z, y - y.mean()]).tolist()
    table = start_spark().createDataFrame(rows, [*features, "y"])
    theta = fit_table(table, features, "y")
    theta[0] += y.mean()
    return unscale(theta, means, stds)
