"""Make sure that each cell of a text file stands under its own heading."""

import re

from snippets.own_data.language import _
from snippets.own_data.read.form.header import Row, Rows
from snippets.own_data.read.form.table import Table, key
from snippets.own_data.request import Refusal

NUMBER = re.compile(r"\s*[-+]?\.?\d[\d.,]*([eE][-+]?\d+)?\s*")
THOUSANDS = re.compile(r"-?[1-9]\d{0,2},\d{3}(\.\d+)?")
# Headings of a column that numbers the rows.
COUNTERS = {"", "id", "no", "no.", "index", "번호", "순번", "연번"}


def is_numbered(rows: list[Row]) -> bool:
    """Return whether the first cells count the rows, as R and pandas do."""
    return [row[0] for row in rows[:2]] in (["0", "1"], ["1", "2"])


def swallows_rows(lines: list[str], table: Table) -> bool:
    """Return whether the lines of one quoted cell would be rows themselves."""
    j, separator = table.terms[-1].column, table.separator
    if len(lines) == 1 or lines[0].count(separator) < j:
        return False
    rows = [line.split(separator) for line in lines]
    return sum(len(r) > j and bool(NUMBER.fullmatch(r[j])) for r in rows) > 1


def is_note(row: Row, width: int) -> bool:
    """Return whether a row is a comment, or a few words with no number."""
    if len(row) == width:
        return row[0].startswith("# ")
    return row[0].startswith("#") or not any(map(NUMBER.fullmatch, row))


def check_widths(rows: Rows, table: Table) -> None:
    """Refuse a row, by its line, whose cells may have shifted.

    A row may lack its last cells if no row has a number there. It may have
    more if they are empty, with no sign that something pushed them out.
    """
    width, last = len(table.headings), max(t.column for t in table.terms)
    if all(len(row) == width for row in rows.values()):
        return
    if table.separator != " ":  # a shorter row has a gap, and is dropped
        rows = {line: row for line, row in rows.items() if len(row) > last}
    is_padded = table.separator == " " or not all(table.headings[:last])
    needed = width if is_padded else last + 1
    for row in rows.values():
        for j in range(needed, min(len(row), width)):
            needed = j + 1 if NUMBER.fullmatch(row[j]) else needed
    is_shifted = last < width - 1 and may_be_shifted(rows, last, table)
    for line, row in rows.items():
        n, extra = len(row), row[width:]
        if n < needed or "".join(extra).strip() or extra and is_shifted:
            message = _(
                "Line {line} has {cells} cells, but the header has {width}, "
                "so they may not line up. Give each column one heading and "
                "each row one cell for it, with quotes around a value like "
                '"34,000".'
            )
            raise Refusal(message, line=line, cells=n, width=width)


def may_be_shifted(rows: Rows, last: int, table: Table) -> bool:
    """Return whether a row name or an unquoted 34,000 may add a cell."""
    long = [row for row in rows.values() if len(row) > len(table.headings)]
    if is_numbered(long) and key("".join(table.headings[0])) not in COUNTERS:
        return True
    # Neighbouring cells, joined as if the comma between them was text.
    pairs = [",".join(row[j : j + 2]) for row in long for j in range(last + 1)]
    if len(set(map(len, rows.values()))) > 1:
        return any(THOUSANDS.fullmatch(p) or p.startswith(",") for p in pairs)
    # If all rows are as long, they more likely just end in a separator.
    has_zero = any(THOUSANDS.fullmatch(p) and ",0" in p for p in pairs)
    return has_zero or all(map(THOUSANDS.fullmatch, pairs[last :: last + 1]))


def check_size(text: str, width: int) -> None:
    """Refuse short lines under a header so wide that they fill the memory."""
    if width > 50 and text.count("\n") * width > 10_000_000 + len(text):
        message = _(
            "Most lines have far fewer cells than the header's {width:,}."
        )
        raise Refusal(message, width=width)


def stray_quote(line: int) -> Refusal:
    """Return the refusal for a quote that does not enclose one cell."""
    message = _('Line {line} has a quote (") out of place.')
    return Refusal(message, line=line)
