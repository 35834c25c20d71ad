"""Fill a summary from Spark: each group's size and means, then a triangle."""

import numpy as np
import polars as pl
from pyspark.sql import DataFrame, Row
from pyspark.sql import functions as F

from snippets.common.arrays import LARGEST
from snippets.own_data.cluster.rows import (
    choose,
    collected,
    described,
    needs_numbers,
)
from snippets.own_data.cluster.triangle import triangle_of
from snippets.own_data.fit.summary import Counts, Groups, Summary
from snippets.own_data.read.judge.missing import check_gaps
from snippets.own_data.read.parse import cells
from snippets.own_data.request import Request


def count(rows: DataFrame, summary: Summary) -> None:
    """Note the rows' number, gaps and ranges, or refuse a value."""
    sums = ["count(*)", "count_if(chosen)", "count_if(used)"]
    for k in range(len(summary.terms)):
        x = f"if(used, x{k}, NULL)" if k in summary.numbers else "0"
        nulls = f"count_if(chosen AND x{k} IS NULL)"
        sums.append(f"struct({nulls}, min({x}), max({x}))")
    [(total, chosen, used, *columns)] = rows.selectExpr(*sums).collect()
    summary.counts = Counts(used, chosen - used, total - chosen)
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


def summarise(table: DataFrame, request: Request) -> Summary:
    """Return the summary of a table."""
    rows, summary = choose(table, request)
    count(rows, summary)
    if request.missing is None:
        check_gaps(summary)
    if not summary.counts.used:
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
    for is_held, part in (False, summary.training), (True, summary.held_out):
        if (own := held_out == is_held).any():
            R = triangle_of(rows.where(F.col("held_out") == is_held), centred)
            groups_of_part = Groups(codes[own], sizes[own], means[own], R)
            part.add_groups(groups_of_part, summary.width)
    return summary
