"""Read the one sheet of an Excel workbook that holds the named columns."""

import io
import re
import zipfile
from pathlib import Path

import fastexcel
import polars as pl

from snippets.own_data.language import _
from snippets.own_data.read.form import header
from snippets.own_data.read.form.columns import key, locate
from snippets.own_data.read.form.table import Table
from snippets.own_data.request import Refusal, Request, listed, shown

MOST_BYTES = 500_000_000  # unpacked
MOST_EMPTY_CELLS = 5_000_000  # fastexcel makes room for every one
FILLED_CELL = re.compile(rb'<(?:\w+:)?c [^>]*?r="([A-Z]+)(\d+)"[^>]*(?<!/)>')
ERROR = re.compile(rb"v>#[A-Z_]+[!?]?<")  # it fails on #SPILL! and the like


def check_extent(sheet: bytes) -> None:
    """Refuse a sheet whose last cell lies far from all the others."""
    if cells := FILLED_CELL.findall(sheet):
        column = max({c for c, _row in cells}, key=lambda c: (len(c), c))
        height = max(int(row) for _column, row in cells)
        digits = [letter - ord("A") + 1 for letter in reversed(column)]
        width = sum(digit * 26**i for i, digit in enumerate(digits))
        if height * width > MOST_EMPTY_CELLS + 4 * len(cells):
            message = _(
                "A sheet reaches to cell {cell}, but is almost empty. Delete "
                "the stray cells, or save the table's sheet as CSV."
            )
            raise Refusal(message.format(cell=f"{column.decode()}{height}"))


def made_safe(path: Path) -> bytes:
    """Return the workbook with #N/A for every error, unless it is too big."""
    if not zipfile.is_zipfile(path):  # the old .xls
        return path.read_bytes()
    copy = io.BytesIO()
    with zipfile.ZipFile(path) as book, zipfile.ZipFile(copy, "w") as safe:
        if sum(part.file_size for part in book.infolist()) > MOST_BYTES:
            message = _(
                "A workbook may unpack to at most {most:,} bytes. "
                "Save the sheet as CSV, which has no limit."
            )
            raise Refusal(message.format(most=MOST_BYTES))
        for name in book.namelist():
            content = book.read(name)
            check_extent(content)
            safe.writestr(name, ERROR.sub(b"v>#N/A<", content))
    return copy.getvalue()


def read_workbook(path: Path, request: Request) -> Table:
    """Return a workbook's table. A sheet is read whole: Excel's are small."""
    book = fastexcel.read_excel(made_safe(path))

    def cells(sheet: str, kind: str) -> pl.DataFrame:
        options: dict = {"header_row": None, "skip_rows": 0, "dtypes": kind}
        frame = book.load_sheet(sheet, **options).to_polars()
        return frame.rename({n: str(j) for j, n in enumerate(frame.columns)})

    sheets = [s for s in book.sheet_names if key(s) == key(request.sheet or s)]
    if not sheets:
        message = _("No such sheet: {unknown}. The sheets are: {sheets}")
        typed, names = shown(request.sheet or ""), listed(book.sheet_names)
        raise Refusal(message.format(unknown=typed, sheets=names))
    found, tried = {}, []
    for sheet in sheets:
        text = cells(sheet, "string")
        top = text.head(header.SEARCHED_ROWS).fill_null("").rows()
        lines = [i + 1 for i, row in enumerate(top) if "".join(row).strip()]
        tried.append([[cell.strip() for cell in top[n - 1]] for n in lines])
        if head := header.find(tried[-1], request):
            found[sheet] = text, lines, head
    if not found:
        raise header.not_found(tried, request)
    if len(found) > 1:
        message = _(
            "Several sheets have these columns: {sheets}. "
            "Choose one with --sheet."
        )
        raise Refusal(message.format(sheets=listed(found)))
    [(sheet, (text, lines, head))] = found.items()
    columns = locate(head.headings, request)
    # As text, a number is rounded to nine places, so read it again. The text
    # "1.234" would pass as a float too, but only a number passes as a boolean.
    floats, booleans = cells(sheet, "float"), cells(sheet, "boolean")
    for j in map(str, {*columns.where, *(t.column for t in columns.terms)}):
        exact = pl.when(booleans[j].is_not_null()).then(floats[j])
        is_rounded = pl.col(j).cast(float, strict=False) != exact
        in_full = pl.when(is_rounded).then(exact.cast(str)).otherwise(j)
        text = text.with_columns(in_full.alias(j), exact.alias(f"exact {j}"))
    skip = lines[head.stop - 1] if head.stop else 0
    batch = text.with_row_index("line", 1)[skip:]
    more, place = lines[head.start + 1 : head.stop], _("row {number}")
    return Table(columns, lambda floats: iter([batch]), place, more)
