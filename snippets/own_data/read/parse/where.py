"""Apply --where: compare cells with a value, as dates, numbers or text.

cluster/rows.py uses the same functions, so that Spark picks the same rows.
"""

import operator
import re
from collections.abc import Sequence
from functools import reduce
from typing import Any

import numpy as np
import polars as pl

from snippets.own_data.language import _
from snippets.own_data.read.form.table import Table
from snippets.own_data.read.parse import cells
from snippets.own_data.request import Condition, Refusal, listed, shown

ORDERS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
MOST_EXACT = 1e15  # longer identifiers could be equal as floats
EXAMPLES = 12  # of what a column holds, if nothing in it matches
PACKED_DATE = r"^((?:19|20)[0-9]{2})(0[1-9]|1[0-2])([0-3][0-9])?$"  # 20240131


def combined(conditions: Sequence[Condition], results: Sequence[Any]) -> Any:
    """Return whether a cell meets any "=" condition, and all the others."""
    equal = [r for c, r in zip(conditions, results) if c.operator == "="]
    rest = [r for c, r in zip(conditions, results) if c.operator != "="]
    if equal:
        rest.append(reduce(operator.or_, equal))
    return reduce(operator.and_, rest)


def typed_number(condition: Condition, mark: str) -> float | None:
    """Return the number that a condition compares with, if it has one."""
    number = cells.number_in(condition.value, mark)
    if condition.operator not in ORDERS:
        return number if abs(number or 0) < MOST_EXACT else None
    if number is None or np.isnan(number):
        message = _(
            "--where {name}{operator} needs a number, or a date such as "
            "2024-01-31 for a column of dates, not {value}."
        )
        raise Refusal(message, **condition._asdict())
    return number


def as_dates(text: pl.Series, value: str) -> tuple[pl.Series, str] | None:
    """Return the cells and the value as dates, as precise as the value is."""
    if not (parts := re.match(cells.DATE, value.strip().lower())):
        return None
    day, time = parts[3], parts[4]
    length = len("2024-01" if day is None else "2024-01-31")
    if time:
        length += len(f" {time}")
    text = cells.tidy(text).str.replace(PACKED_DATE, "${1}-${2}-${3}")
    dates = cells.to_iso(text.str.strip_suffix("-")).str.head(length)
    # 2024.10 is October among months, and a number among other numbers.
    numbers = cells.to_numbers(text.filter(dates.is_null()))
    if numbers.fill_nan(None).count() and cells.number_in(value) is not None:
        return None
    return dates, cells.to_iso(pl.Series([value])).item()[:length]


def meets(
    text: pl.Series, condition: Condition, mark: str, may_be_dates: bool
) -> pl.Series:
    """Return which cells pass, with null where < or > cannot tell."""
    compare = ORDERS.get(condition.operator, operator.eq)
    if may_be_dates and (dates := as_dates(text, condition.value)):
        found = compare(*dates)
    elif (number := typed_number(condition, mark)) is not None:
        found = compare(cells.to_numbers(text, mark).fill_nan(None), number)
    else:
        found = pl.repeat(False, len(text), eager=True)
    if condition.operator in ORDERS:
        return found.set(cells.is_missing(text), False)
    wanted = cells.tidy(pl.Series([condition.value])).item()
    same = found.fill_null(False) | (cells.tidy(text) == wanted)
    return same if condition.operator == "=" else ~same


class Filter:
    """Applies --where to each batch, and notices if nothing ever matches."""

    def __init__(self, table: Table) -> None:
        self.table = table
        # For each column that nothing has matched, some of what it holds.
        self.unmatched = {j: set[str]() for j in table.where}

    def column(self, batch: pl.DataFrame, j: int, mark: str) -> pl.Series:
        """Return which cells pass, with null where < or > cannot tell."""
        text, conditions = batch[str(j)], self.table.where[j]
        is_text = text.dtype == pl.String  # and not stored as numbers
        text = (text if is_text else cells.stored_as_text(text)).fill_null("")
        values = text.unique()
        results = [meets(values, c, mark, is_text) for c in conditions]
        found = combined(conditions, results)
        if found.any():
            self.unmatched.pop(j, None)
        elif j in self.unmatched:
            self.unmatched[j] |= set(values.sort().head(2 * EXAMPLES))
        return text.replace_strict(values, found, return_dtype=pl.Boolean)

    def chosen(self, batch: pl.DataFrame, mark: str) -> np.ndarray:
        """Return which rows pass, unless one of them cannot be compared."""
        found = {j: self.column(batch, j, mark) for j in self.table.where}
        chosen = pl.repeat(True, batch.height, eager=True)
        chosen = reduce(operator.and_, found.values(), chosen)
        for j, passes in found.items():
            for i in (passes.is_null() & chosen.is_null()).arg_true():
                raise unordered(self.table.describe(batch, str(j), i))
        return chosen.to_numpy()

    def finish(self) -> None:
        """Refuse a condition that no cell has met."""
        for j, values in self.unmatched.items():
            raise unmatched(self.table.where[j], values)


def unordered(cell: str) -> Refusal:
    """Return the refusal for text that --where cannot put in order."""
    message = _(
        "--where cannot compare its value with {cell}. "
        "It orders numbers, and dates that start with the year."
    )
    return Refusal(message, cell=cell)


def unmatched(conditions: Sequence[Condition], values: set[str]) -> Refusal:
    """Return the refusal for conditions that no cell of a column meets."""
    message = _("No row has {conditions}. It holds: {values}")
    typed = ", ".join(shown("".join(c)) for c in conditions)
    held = listed(sorted(values, key=shown), EXAMPLES) or _("nothing")
    return Refusal(message, conditions=typed, values=held)
