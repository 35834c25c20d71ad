"""Build the Spark expressions that filter, convert and hold out rows."""

import math
import operator
import re
from collections.abc import Sequence
from functools import reduce
from pathlib import PurePosixPath
from urllib.parse import unquote

import polars as pl
from pyspark.sql import Column, DataFrame, Row, types
from pyspark.sql import functions as F

from snippets.own_data.fit.holdout import is_held_out
from snippets.own_data.fit.summary import Summary
from snippets.own_data.language import _
from snippets.own_data.read.form.parquet import headings_of
from snippets.own_data.read.form.table import Table
from snippets.own_data.read.parse import cells, where
from snippets.own_data.read.words import NO_LEVEL
from snippets.own_data.request import Condition, Refusal, Request, shown

MOST_VALUES = 100_000  # different texts that are brought back to be judged
NUMBERS = types.NumericType | types.BooleanType
MOMENTS = types.TimestampType | types.TimestampNTZType


def described(text: object, name: str) -> str:
    """Return a cell's text and its column. Spark does not know its row."""
    message = _('"{text}" in column {name}')
    return message.format(text=shown(str(text)), name=shown(name))


def needs_numbers(name: str, kind: str) -> Refusal:
    """Return the refusal for a column that is not stored as numbers."""
    message = _("Spark needs numbers, but {name} holds {kind}.")
    return Refusal(message, name=name, kind=shown(kind))


def collected(groups: DataFrame) -> list[Row]:
    """Return some groups, unless they are too many to bring back."""
    found = groups.limit(MOST_VALUES + 1).collect()
    if len(found) > MOST_VALUES:
        message = _(
            "With --master, the categories and each --where column may have "
            "at most {most:,} different values."
        )
        raise Refusal(message, most=MOST_VALUES)
    return found


def with_positions(table: DataFrame) -> DataFrame:
    """Return the table with each row's position, as the files are sorted."""
    table = table.select("*", "_metadata.file_path", "_metadata.row_index")
    *names, _file, _index = (f"c{j}" for j in range(len(table.columns)))
    table = table.toDF(*names, "file", "index")
    sizes = table.groupBy("file").count().collect()
    sizes.sort(key=lambda row: PurePosixPath(unquote(row[0])))
    starts, start = [], 0
    for file, size in sizes:
        starts += [F.lit(file), F.lit(start)]
        start += size
    first = F.create_map(*starts)[F.col("file")] if sizes else F.lit(0)
    return table.withColumn("position", first + F.col("index"))


def among_numbers(cell: Column, conditions: Sequence[Condition]) -> Column:
    """Return which numbers meet the conditions. NaN is an empty cell."""
    text = F.coalesce(F.when(~F.isnan(cell), cell).cast("string"), F.lit(""))
    passes = []
    for condition in conditions:
        number = where.typed_number(condition, "point")
        compare = where.ORDERS.get(condition.operator, operator.eq)
        found = compare(text.try_cast("double"), F.lit(number)).eqNullSafe(
            True
        )
        if condition.operator not in where.ORDERS:
            found |= text == condition.value.strip()
        passes.append(~found if condition.operator == "!=" else found)
    return where.combined(conditions, passes)


def meets(table: DataFrame, j: int, conditions: Sequence[Condition]) -> Column:
    """Return which cells meet the conditions, with null if none can tell."""
    cell, kind = F.col(f"c{j}"), table.schema[j].dataType
    if isinstance(kind, types.NumericType):
        return among_numbers(cell, conditions)
    has_clock = any(":" in condition.value for condition in conditions)
    if isinstance(kind, MOMENTS) and not has_clock:
        cell = cell.cast("date")
    # The different texts come back, to be judged as in a local file.
    text = F.coalesce(cell.cast("string"), F.lit(""))
    found = collected(table.select(text).distinct())
    values = pl.Series([row[0] for row in found], dtype=pl.String)
    results = [where.meets(values, c, "point", True) for c in conditions]
    passes = where.combined(conditions, results)
    if not passes.any() and not passes.has_nulls():
        raise where.unmatched(conditions, set(values))
    is_ordered = ~text.isin(values.filter(passes.is_null()).to_list())
    return F.when(is_ordered, text.isin(values.filter(passes).to_list()))


def value(
    table: DataFrame, k: int, summary: Summary, named: list[str] | None
) -> Column:
    """Return the k-th term as doubles or levels, with null for a gap."""
    term, known = summary.terms[k], summary.kinds.get(k)
    cell, kind = F.col(f"c{term.column}"), table.schema[term.column].dataType
    if isinstance(kind, NUMBERS) and known != "category":
        typed = map(cells.number_in, named or [])
        codes = [math.nan, *(code for code in typed if code is not None)]
        return F.when(~cell.cast("double").isin(codes), cell.cast("double"))
    if isinstance(kind, types.DateType | MOMENTS) and not known:
        summary.kinds[k] = "date"
        return F.unix_millis(cell.cast("timestamp")) / 86_400_000
    if known != "category" and (known or kind != types.StringType()):
        raise needs_numbers(term.name, kind.simpleString())
    summary.kinds[k] = "category"
    gaps = NO_LEVEL if named is None else "|".join(map(re.escape, named))
    text = cell.cast("string")
    return F.when(~text.rlike(rf"(?iU)^\s*({gaps})?\s*$"), text)


def choose(table: DataFrame, request: Request) -> tuple[DataFrame, Summary]:
    """Return the terms as x0, x1, ... with flags, and an empty summary."""
    columns = Table(headings_of(table.columns, request), request)
    summary = Summary(columns.terms)
    # By position, so that no name from the file is ever read as SQL.
    if request.test:
        table = with_positions(table)
        held_out = is_held_out(F.col("position"), request.test)
    else:
        table = table.toDF(*(f"c{j}" for j in range(len(table.columns))))
        held_out = F.lit(False)
    passes = {j: meets(table, j, own) for j, own in columns.where.items()}
    chosen = reduce(operator.and_, passes.values(), F.lit(True))
    for j, column in passes.items():
        if any(c.operator in where.ORDERS for c in columns.where[j]):
            for row in table.where(chosen.isNull() & column.isNull()).head(1):
                [name] = columns.headings[j]
                raise where.unordered(described(row[j], name))
    terms = {
        f"x{k}": value(table, k, summary, request.missing)
        for k in range(len(columns.terms))
    }
    used = " AND ".join(["chosen", *(f"{x} IS NOT NULL" for x in terms)])
    rows = table.withColumns({**terms, "chosen": chosen, "held_out": held_out})
    return rows.withColumn("used", F.expr(used)), summary
