"""Find the header among the first rows: the one with the typed names."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, zip_longest

from snippets.own_data.language import _
from snippets.own_data.read.form.table import Headings, matches, no_such_column
from snippets.own_data.read.words import NO_NUMBER, STARTS_AS_NUMBER
from snippets.own_data.request import Refusal, Request

Row = Sequence[str]
Rows = Mapping[int, Row]  # by their lines, with no blank ones
Header = tuple[Headings, list[int]]  # and the lines that they fill
SEARCHED_ROWS = 1000
MOST_ROWS = 4  # of one header
PERIOD = re.compile(r"(19|20)\d\d([-./년 ].{0,6})?")  # as 2023 or 2023.01
BELOW_100 = re.compile(r"\d\d?(\.\d+)?")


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


def candidates(rows: Rows) -> Iterator[Header]:
    """Yield the header that would start at each row."""
    lines, cells = [*rows], [*rows.values()]
    for i in range(len(rows)):
        stop, is_title = i + 1, sum(map(bool, cells[i])) < 2
        while stop < min(i + MOST_ROWS, len(rows)) and not is_title:
            if not continues(
                cells[i], cells[stop], cells[stop + 1 : stop + 20]
            ):
                break
            stop += 1
        headings, left = [], ""
        for top, *lower in zip_longest(*cells[i:stop], fillvalue=""):
            # A merged cell has its text only in its first column.
            left = top or (left if any(lower) else "")
            headings.append([*filter(None, dict.fromkeys([left, *lower]))])
        yield headings, lines[i:stop]


def numbered(row: Row) -> Headings:
    """Return the headings that --no-header gives the columns."""
    return [[str(j + 1)] for j in range(len(row))]


def find(rows: Rows, request: Request) -> Header | None:
    """Return the header, if it is there. With --no-header, a line above."""
    if request.no_header:
        for above, row in zip([0, *rows], rows.values()):
            if len(row) > 1 and any(map(is_number, row)):
                return numbered(row), [above]
        return None
    found = None
    for row, (headings, lines) in zip(rows.values(), candidates(rows)):
        counts = {len(terms) for terms in matches(headings, request).values()}
        # A title may have the same words, so a later row that fits wins.
        if counts == {1} or 0 not in counts and not found:
            found = headings, lines
        elif found and any(map(is_number, row)):
            break
    return found


def not_found(tables: Sequence[Rows], request: Request) -> Refusal:
    """Return the refusal that lists the columns of the likeliest header."""

    def likelihood(headings: Headings) -> tuple[int, int]:
        found = matches(headings, request).values()
        return sum(map(bool, found)), sum(map(bool, headings))

    tried = [h for t in tables for h, _lines in islice(candidates(t), 100)]
    if not tried:
        return Refusal(_("The file is empty."))
    headings = max(tried, key=likelihood)
    found, hint = matches(headings, request), ""
    foreign = [found[name] for name in found if not name.isascii()]
    if not request.no_header and any(is_number("".join(h)) for h in headings):
        hint = _("(If that is a row of data, add --no-header.)")
    elif foreign and not any(foreign) or "\ufffd" in str(headings):
        hint = _("(If these are garbled, name the --encoding.)")
    return Refusal(f"{no_such_column(headings, found)} {hint}".strip())
