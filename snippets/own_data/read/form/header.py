"""Find the header among the first rows: the one with the typed names."""

import re
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from snippets.own_data.language import _
from snippets.own_data.read.form.columns import (
    Headings,
    matches,
    no_such_column,
)
from snippets.own_data.read.words import NO_NUMBER, STARTS_AS_NUMBER
from snippets.own_data.request import Refusal, Request

Row = Sequence[str]
SEARCHED_ROWS = 1000
MOST_ROWS = 4  # of one header
PERIOD = re.compile(r"(19|20)\d\d([-./년 ].{0,6})?")  # as 2023 or 2023.01
BELOW_100 = re.compile(r"\d\d?(\.\d+)?")


class Header(NamedTuple):
    """The headings, and the rows that they fill."""

    headings: Headings
    start: int
    stop: int


def is_number(cell: str) -> bool:
    """Return whether a cell starts as a number does."""
    return re.match(STARTS_AS_NUMBER, cell) is not None


def is_word(cell: str) -> bool:
    """Return whether a cell is neither a number nor a gap."""
    return not (is_number(cell) or re.fullmatch(NO_NUMBER, cell.lower()))


def continues(top: Row, row: Row, below: Sequence[Row]) -> bool:
    """Return whether a row under the names belongs to the header too."""
    columns = list(zip_longest(*below, fillvalue=""))
    numbers = [cell for cell in row if is_number(cell)]
    if not numbers:  # units or more names, with numbers under them
        under_words = (under for c, under in zip(row, columns) if is_word(c))
        return any(any(map(is_number, under)) for under in under_words)
    has_names = [all(map(is_word, under)) for under in columns]
    if [c.strip("()") for c in row] == [str(j + 1) for j in range(len(row))]:
        return any(has_names)  # 1, 2, 3 above names: the columns' numbers
    if len(numbers) < 2 or not all(map(PERIOD.fullmatch, numbers)):
        return False
    # Years are data, unless a second sign says that they are headings.
    if row[0] == top[0] or any(has_names[:1]) and not row[0]:
        return True
    under_years = (under for c, under in zip(row, columns) if is_number(c))
    is_far = any(all(map(BELOW_100.fullmatch, under)) for under in under_years)
    return is_far and len(set(numbers)) == 1


def header_at(rows: Sequence[Row], start: int) -> Header:
    """Return the header that starts at a row, and may fill several."""
    stop = start + 1
    is_title = sum(map(bool, rows[start])) < 2
    while stop < min(start + MOST_ROWS, len(rows)) and not is_title:
        if not continues(rows[start], rows[stop], rows[stop + 1 : stop + 20]):
            break
        stop += 1
    headings, left = [], ""
    for top, *lower in zip_longest(*rows[start:stop], fillvalue=""):
        # A merged cell has its text only in its first column.
        left = top or (left if any(lower) else "")
        headings.append([*filter(None, dict.fromkeys([left, *lower]))])
    return Header(headings, start, stop)


def numbered(width: int) -> Headings:
    """Return the headings that --no-header gives the columns."""
    return [[str(j + 1)] for j in range(width)]


def find(rows: Sequence[Row], request: Request) -> Header | None:
    """Return the header among rows that are not blank, if it is there."""
    found = None
    for i, row in enumerate(rows):
        has_numbers = any(map(is_number, row))
        if not request.has_header:
            if has_numbers and len(row) > 1:
                return Header(numbered(len(row)), i, i)
            continue
        header = header_at(rows, i)
        counts = {len(m) for m in matches(header.headings, request).values()}
        # A title may have the same words, so a later row that fits wins.
        if counts == {1} or 0 not in counts and not found:
            found = header
        elif found and has_numbers:
            break
    return found


def not_found(tables: Sequence[Sequence[Row]], request: Request) -> Refusal:
    """Return the refusal that lists the columns of the likeliest header."""

    def likelihood(header: Header) -> tuple[int, int]:
        found = matches(header.headings, request).values()
        return sum(map(bool, found)), sum(map(bool, header.headings))

    headers = [header_at(t, i) for t in tables for i in range(len(t[:100]))]
    if not headers:
        return Refusal(_("The file is empty."))
    headings = max(headers, key=likelihood).headings
    found, hint = matches(headings, request), ""
    foreign = [found[name] for name in found if not name.isascii()]
    if request.has_header and any(is_number("".join(h)) for h in headings):
        hint = _("(If that is a row of data, add --no-header.)")
    elif foreign and not any(foreign) or "\ufffd" in str(headings):
        hint = _("(If these are garbled, name the --encoding.)")
    return Refusal(f"{no_such_column(headings, request)} {hint}".strip())
