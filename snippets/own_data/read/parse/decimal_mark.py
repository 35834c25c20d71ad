"""Decide whether 1,234 is a thousand or a little over one.

The evidence is cells that only one mark can read, such as 30,5. A cell that
the two marks read differently, such as 1,234, is ambiguous.
"""

import polars as pl

from snippets.own_data.language import _
from snippets.own_data.read.form.table import Table
from snippets.own_data.read.parse.cells import to_numbers
from snippets.own_data.request import Refusal

SAMPLE = 1000  # cells of each column, among those that have a mark
Cells = list[tuple[str, int]]  # each as its column and its row


def evidence(batch: pl.DataFrame, columns: list[str]) -> list[Cells]:
    """Return the cells that need a point, need a comma, and are ambiguous."""
    found: list[Cells] = [[], [], []]
    for column in columns:
        text = batch[column]
        rows = text.str.contains("[.,]").arg_true().head(SAMPLE)
        sample = text[rows].str.strip_chars_end(" %€")
        point, comma = to_numbers(sample), to_numbers(sample, "comma")
        needs_point = point.is_not_null() & comma.is_null()
        needs_comma = comma.is_not_null() & point.is_null()
        tests = [needs_point, needs_comma, point != comma]
        for cells, passes in zip(found, tests):
            cells += [(column, i) for i in rows.filter(passes)]
    return found


def decimal_mark(
    table: Table, batch: pl.DataFrame, fitted: set[str]
) -> str | None:
    """Return the mark, or None while no fitted cell needs one, or ask."""
    texts = batch.select(pl.col(pl.String))
    own = [column for column in texts.columns if column in fitted]
    points, commas, ambiguous = evidence(batch, own)
    if not (commas or points or ambiguous):
        return None
    if points and not commas:
        return "point"
    others = []
    for text in texts.drop(own):
        # Where most cells have a letter, "1,2" may be a list.
        if 2 * text.str.contains(r"\pL").sum() <= text.count():
            others.append(text.name)
    other_points, other_commas, _ambiguous = evidence(batch, others)
    if not commas and len(other_points) > len(other_commas):
        return "point"
    commas += other_commas
    # With semicolons the comma is usual. Elsewhere, one slip such as 78,00
    # must not turn every 78,000 into 78.
    needed = 1 if table.separator == ";" else max(len(ambiguous), 1) + 1
    if len(commas) >= needed and not points:
        return "comma"
    # 1.200 among 650 and 990 may well be a thousand and two hundred.
    among_hundreds = any(
        batch[column].str.contains(r"^\s*-?[1-9][0-9]{2}\s*$").any()
        for column in {c for c, i in ambiguous if "." in batch[c][i]}
    )
    if not (commas or among_hundreds or table.separator == ";"):
        return "point"
    cells = commas[:1] + (points or ambiguous)[:1]
    message = _(
        "The decimal mark is unclear. See {cells}. Correct the file, "
        "or choose with --decimal point or --decimal comma."
    )
    quoted = "; ".join(table.describe(batch, *cell) for cell in cells)
    raise Refusal(message, cells=quoted)
