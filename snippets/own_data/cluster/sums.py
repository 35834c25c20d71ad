"""Fill a summary from Spark: each group's size and means, then a triangle."""

import numpy as np
import polars as pl
from pyspark.ml.functions import array_to_vector
from pyspark.mllib.linalg.distributed import RowMatrix
from pyspark.mllib.util import MLUtils
from pyspark.sql import Column, DataFrame, Row
from pyspark.sql import functions as F

from snippets.common.arrays import LARGEST
from snippets.own_data.cluster.rows import (
    choose,
    collected,
    described,
    needs_numbers,
)
from snippets.own_data.fit.summary import HELD_OUT, TRAINING, Summary
from snippets.own_data.read.judge.missing import check_gaps
from snippets.own_data.read.parse import cells
from snippets.own_data.request import Request

CELLS = 1_000_000  # in a partition, which Spark's QR holds in memory


def count(rows: DataFrame, summary: Summary) -> None:
    """Note the rows' number, gaps and ranges, or refuse a value."""
    sums = ["count(*)", "count_if(chosen)", "count_if(used)"]
    for k in range(len(summary.terms)):
        x = f"if(used, x{k}, NULL)" if k in summary.numbers else "0"
        nulls = f"count_if(chosen AND x{k} IS NULL)"
        sums.append(f"struct({nulls}, min({x}), max({x}))")
    [(total, chosen, used, *columns)] = rows.selectExpr(*sums).collect()
    summary.used, summary.dropped = used, chosen - used
    summary.filtered = total - chosen
    for k, (gaps, low, high) in enumerate(columns):
        term = summary.terms[k]
        summary.gaps += {term.name: gaps}
        least = 0 if term.function == "log" else -LARGEST
        for value in [low, high] if used else []:
            if not least < value < LARGEST:
                raise cells.unusable(described(value, term.name), value)
            summary.low[k], summary.high[k] = low, high


def encode(groups: list[Row], summary: Summary) -> np.ndarray:
    """Return the codes of each group's levels."""
    codes = np.zeros((len(groups), len(summary.categories)), dtype=int)
    for column, k in zip(codes.T, summary.categories):
        term, text = summary.terms[k], pl.Series([g[f"x{k}"] for g in groups])
        sizes = pl.Series([group["size"] for group in groups])
        if not term.function and cells.kind_of(text, sizes) != "category":
            raise needs_numbers(term.name, "string")
        column[:] = summary.levels.encode(k, text)
    return codes


def triangle_of(rows: DataFrame, columns: list[Column], m: int) -> np.ndarray:
    """Return the triangle R of some columns of m rows."""
    vectors = rows.select(array_to_vector(F.array(*columns)).alias("v"))
    vectors = vectors.repartition(1 + m * len(columns) // CELLS)
    matrix = RowMatrix(MLUtils.convertVectorColumnsFromML(vectors))
    return matrix.tallSkinnyQR().R.toArray()


def summarise(table: DataFrame, request: Request) -> Summary:
    """Return the summary of a table."""
    rows, summary = choose(table, request)
    count(rows, summary)
    if request.missing is None:
        check_gaps(summary)
    if not summary.used:
        return summary
    summary.shift = summary.values(np.array([summary.low])).ravel()
    values = []
    for k, shift in zip(summary.numbers, summary.shift.tolist()):
        x = F.col(f"x{k}")
        values.append((F.log(x) if summary.terms[k].function else x) - shift)
    keys = ["held_out", *(f"x{k}" for k in summary.categories)]
    rows = rows.where("used")
    averages = F.array(*map(F.avg, values)).alias("means")
    grouped = rows.groupBy(keys).agg(F.count("*").alias("size"), averages)
    groups = collected(grouped)
    codes = encode(groups, summary)
    rows = rows.join(F.broadcast(grouped), keys)
    centred = [v - F.col("means")[i] for i, v in enumerate(values)]
    held_out, sizes, means = (
        np.array([group[name] for group in groups])
        for name in ("held_out", "size", "means")
    )
    for is_held, part in (False, TRAINING), (True, HELD_OUT):
        if (own := held_out == is_held).any():
            own_rows = rows.where(F.col("held_out") == is_held)
            R = triangle_of(own_rows, centred, int(sizes[own].sum()))
            summary.add_groups(part, codes[own], sizes[own], means[own], R)
    return summary
