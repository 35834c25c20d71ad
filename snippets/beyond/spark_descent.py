"""Gradient descent on Spark, by hand: a sum over partitions."""

import numpy as np
from pyspark import RDD
from pyspark.sql import DataFrame, functions


def as_blocks(table: DataFrame, features: list[str], target: str) -> RDD:
    """Return a small X and y for each partition that has any rows."""
    ones = functions.lit(1)
    columns = table.select([ones] + features + [target])
    partitions = columns.rdd.glom().filter(lambda rows: len(rows) > 0)
    arrays = partitions.map(lambda rows: np.array(rows, dtype=float))
    # X is every column but the last, and y is the last.
    blocks = arrays.map(lambda a: (a[:, :-1], a[:, -1]))
    # Every step reads the same blocks, so the executors keep them.
    return blocks.cache()


def gradient(theta: np.ndarray, blocks: RDD) -> np.ndarray:
    """Return how fast J grows with each parameter."""
    subtotals = blocks.mapPartitions(
        # The executors run this line, each on its own rows.
        lambda own: [(X.T @ (X @ theta - y), len(y)) for X, y in own]
    ).collect()
    if not subtotals:
        raise ValueError("There are no rows to fit.")
    total = np.zeros(len(theta))
    m = 0
    for sums, count in subtotals:
        total = total + sums
        m = m + count
    return total / m


def descend(
    theta: np.ndarray, blocks: RDD, alpha: float, steps: int
) -> np.ndarray:
    """Return the parameters after a fixed number of steps downhill."""
    for _ in range(steps):
        theta = theta - alpha * gradient(theta, blocks)
    return theta
