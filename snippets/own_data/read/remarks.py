"""Recognise the rows of a table that hold words about it, and no data."""

import re

import polars as pl

from snippets.own_data.read.cells import is_missing, to_numbers
from snippets.own_data.read.header import Columns, key
from snippets.own_data.read.table import Table

STARTS_AS_NUMBER = re.compile(r"[-+($€£₩¥ ]*\.?\d")
PERIOD = re.compile(r"(19|20)[0-9]{2}([-./년 ].{0,6})?")  # as 2023 or 2023.01
COMPARED_ROWS = 100
FAR = 100  # times a column's number, which then is none of its values
HEADER_ROWS = 3  # the most that may follow the one with the names


def texts_of(frame: pl.DataFrame, i: int, columns: Columns) -> list[str]:
    """Return the cells of one row."""
    row = frame.row(i, named=True)
    cells = (row[str(j)] for j in range(len(columns.header)))
    return ["" if cell is None else str(cell).strip() for cell in cells]


def is_blank(frame: pl.DataFrame) -> pl.Series:
    """Return which rows are empty."""
    text = pl.col(pl.String).str.strip_chars().fill_null("") == ""
    blank = pl.all_horizontal(text, pl.col(pl.Float64).is_null())
    return frame.select(blank).to_series()


def is_remark(table: Table, frame: pl.DataFrame, i: int) -> bool:
    """Return whether a row is a note, or the header once more."""
    if not table.has_layout:
        return False
    row, columns = texts_of(frame, i, table.columns), table.columns
    if re.match(r"#\s*-?\d", row[0]) and 0 in columns.fitted:  # commented out
        return True
    if row[0] and not any(row[1:]):
        return not STARTS_AS_NUMBER.match(row[0])
    return all(
        key(row[j].lstrip("\ufeff# ")) == key(columns.header[j].lstrip("# "))
        for j in columns.fitted
    )


def numbers_columns(row: list[str], below: pl.DataFrame, target: int) -> bool:
    """Return whether a row is 1, 2, 3, ... and nothing like those below."""
    if [c.strip("()") for c in row] != [str(j + 1) for j in range(len(row))]:
        return False
    columns = [below[str(j)] for j in range(len(row))]
    has_words = any(
        not is_missing(c).all() and not c.str.contains("[0-9]").any()
        for c in columns
    )
    sizes = to_numbers(columns[target], ".").abs().drop_nulls()
    return has_words or len(sizes) > 2 and (sizes > FAR * (target + 1)).all()


def continues_header(frame: pl.DataFrame, i: int, columns: Columns) -> bool:
    """Return whether a row just below the header gives units or the like."""
    row = texts_of(frame, i, columns)
    below = frame[i + 1 : i + COMPARED_ROWS].cast(pl.String)
    if numbers_columns(row, below, columns.fitted[-1]):
        return True
    numbers = {j: c for j, c in enumerate(row) if STARTS_AS_NUMBER.match(c)}
    if not all(map(PERIOD.fullmatch, numbers.values())):
        return False
    if not numbers:  # units, unless the row has a level that others have
        if any(row[j] and row[j] in below[str(j)] for j in columns.fitted):
            return False
        target = pl.Series([row[columns.fitted[-1]]])
        is_word = to_numbers(target, ".").is_null() & ~is_missing(target)
        return is_word.item()
    # Periods stand under a merged heading, or are the same in every column.
    # 2000 may be a round number, though.
    is_merged = not row[0] and 0 not in columns.fitted
    is_merged |= any(c and c == name for c, name in zip(row, columns.header))
    is_same = len({*numbers.values()}) == 1 and "2000" not in numbers.values()
    return len(numbers) > 1 and (is_merged or is_same)


def more_header(frame: pl.DataFrame, columns: Columns) -> int:
    """Return how many of a table's first rows belong to its header."""
    most = min(HEADER_ROWS, frame.height - 1)
    rows = (i for i in range(most) if not continues_header(frame, i, columns))
    return next(rows, 0 if most == HEADER_ROWS else max(most, 0))
