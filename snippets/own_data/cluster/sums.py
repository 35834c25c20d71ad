"""Fill a summary from Spark: each group's size and means, then a triangle."""

from collections import Counter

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
from snippets.own_data.fit.summary import Counts, Summary
from snippets.own_data.read.judge.missing import check_gaps
from snippets.own_data.read.parse import cells
from snippets.own_data.request import Request


def count(rows: DataFrame, summary: Summary) -> None:
    """Note the rows' number, gaps and ranges, or refuse a value."""
    xs = [f"x{k}" for k in range(len(summary.terms))]

    def each(call: str) -> str:
        return (
            f"array({', '.join(call.format(xs[k]) for k in summary.numbers)})"
        )

    gaps = ", ".join(f"count_if(chosen AND {x} IS NULL)" for x in xs)
    [(total, chosen, used, missing, lows, highs)] = rows.selectExpr(
        "count(*)",
        "count_if(chosen)",
        "count_if(used)",
        f"array({gaps})",
        each("min(if(used, {}, NULL))"),
        each("max(if(used, {}, NULL))"),
    ).collect()
    summary.counts = Counts(used, chosen - used, total - chosen)
    summary.gaps += Counter(
        {t.name: n for t, n in zip(summary.terms, missing)}
    )
    for k, low, high in zip(summary.numbers if used else [], lows, highs):
        summary.low[k], summary.high[k], term = low, high, summary.terms[k]
        for value in low, high:
            if (
                not (0 if term.function == "log" else -LARGEST)
                < value
                < LARGEST
            ):
                raise cells.unusable(described(value, term.name), value)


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
    values = [
        (F.log(f"x{k}") if summary.terms[k].function else F.col(f"x{k}"))
        - shift
        for k, shift in zip(summary.numbers, summary.shift.tolist())
    ]
    keys = ["held_out", *(f"x{k}" for k in summary.categories)]
    rows = rows.where("used")
    averages = F.array(*map(F.avg, values)).alias("means")
    grouped = rows.groupBy(keys).agg(F.count("*").alias("size"), averages)
    groups = collected(grouped)
    codes = encode(groups, summary)
    rows = rows.join(F.broadcast(grouped), keys)
    centred = [v - F.col("means")[i] for i, v in enumerate(values)]
    for is_held, part in enumerate([summary.training, summary.held_out]):
        if own := [
            i for i, g in enumerate(groups) if g["held_out"] == is_held
        ]:
            sizes, means = (
                np.array([groups[i][name] for i in own])
                for name in ("size", "means")
            )
            own_rows = rows.where(F.col("held_out") == bool(is_held))
            part.add_groups(
                codes[own],
                sizes,
                means,
                triangle_of(own_rows, centred),
                summary.width,
            )
    return summary
