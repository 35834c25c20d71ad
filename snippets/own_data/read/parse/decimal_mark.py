"""Decide whether 1,234 is a thousand or a little over one.

A cell that only one mark can read, such as 30,5, is proof of that mark. A
fitted cell that the two marks read differently is a doubt.
"""

import polars as pl

from snippets.own_data.language import _
from snippets.own_data.read.form.table import Table
from snippets.own_data.read.parse.cells import to_numbers
from snippets.own_data.request import Refusal

WEIGHED = 1000  # cells of each column, among those that have a mark


def evidence(
    batch: pl.DataFrame, column: str, is_fitted: bool
) -> dict[str, list]:
    """Return the cells, as (column, row), that are proofs and doubts."""
    text = batch[column]
    if f"exact {column}" in batch:
        text = text.set(batch[f"exact {column}"].is_not_null(), None)
    rows = text.str.contains("[.,]").arg_true().head(WEIGHED)
    marked = text[rows].str.strip_chars_end(" %€")
    point, comma = to_numbers(marked, "."), to_numbers(marked, ",")
    found = {
        ".": point.is_not_null() & comma.is_null(),
        ",": comma.is_not_null() & point.is_null(),
        "doubt": (point != comma) & is_fitted,
    }
    # Among words, "1,2" may be a list.
    if not is_fitted and 2 * text.str.contains(r"\pL").sum() > text.count():
        return {}
    return {k: [(column, i) for i in rows.filter(f)] for k, f in found.items()}


def decimal_mark(
    table: Table, batch: pl.DataFrame, fitted: set[str]
) -> str | None:
    """Return the mark, or None while no fitted cell needs one, or ask."""
    own: dict[str, list] = {".": [], ",": [], "doubt": []}
    others: dict[str, list] = {".": [], ",": [], "doubt": []}
    columns = batch.select(pl.col(pl.String)).columns
    for column in sorted(columns, key=lambda column: column not in fitted):
        if column not in fitted and not own["doubt"] + own[","]:
            break
        for sign, cells in evidence(batch, column, column in fitted).items():
            (own if column in fitted else others)[sign] += cells
    doubts, commas = own["doubt"], own[","] + others[","]
    if not any(own.values()):
        return None
    if not own[","] and (own["."] or len(others["."]) > len(commas)):
        return "."
    # With semicolons the comma is usual. Elsewhere, one slip such as 78,00
    # must not turn every 78,000 into 78.
    needed = 1 if table.separator == ";" else max(len(doubts), 1) + 1
    if len(commas) >= needed and not own["."]:
        return ","
    # 1.200 among 650 and 990 may well be a thousand and two hundred.
    among_hundreds = any(
        batch[column].str.contains(r"^\s*-?[1-9][0-9]{2}\s*$").any()
        for column in {c for c, i in doubts if "." in batch[c][i]}
    )
    if not (commas or among_hundreds or table.separator == ";"):
        return "."
    cells = commas[:1] + (own["."] or doubts)[:1]
    message = _(
        "The decimal mark is unclear. See {cells}. Correct the file, "
        "or choose with --decimal point or --decimal comma."
    )
    quoted = "; ".join(table.describe(batch, *cell) for cell in cells)
    raise Refusal(message.format(cells=quoted))
