"""Read the one sheet of an Excel workbook that holds the named columns."""

import io
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path

import fastexcel
import polars as pl

from snippets.own_data.language import _
from snippets.own_data.read.form import header
from snippets.own_data.read.form.table import Table, key
from snippets.own_data.read.parse.cells import stored_as_text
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
            raise Refusal(message, cell=f"{column.decode()}{height}")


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
            raise Refusal(message, most=MOST_BYTES)
        for name in book.namelist():
            content = book.read(name)
            check_extent(content)
            safe.writestr(name, ERROR.sub(b"v>#N/A<", content))
    return copy.getvalue()


class Workbook(Table):
    """The sheet that has the columns. It is read whole: Excel's are small."""

    def __init__(self, path: Path, request: Request) -> None:
        self.book = fastexcel.read_excel(made_safe(path))
        names, typed = self.book.sheet_names, request.sheet
        sheets = [name for name in names if key(name) == key(typed or name)]
        if not sheets:
            message = _("No such sheet: {unknown}. The sheets are: {sheets}")
            raise Refusal(message, unknown=shown(typed), sheets=listed(names))
        found, tried = {}, []
        for sheet in sheets:
            top = self.cells(sheet, "string").head(header.SEARCHED_ROWS)
            rows = top.select(pl.all().fill_null("").str.strip_chars()).rows()
            tried.append({n: row for n, row in enumerate(rows, 1) if any(row)})
            if head := header.find(tried[-1], request):
                found[sheet] = head
        if not found:
            raise header.not_found(tried, request)
        if len(found) > 1:
            message = _(
                "Several sheets have these columns: {sheets}. "
                "Choose one with --sheet."
            )
            raise Refusal(message, sheets=listed(found))
        [(self.sheet, (headings, self.header_lines))] = found.items()
        super().__init__(headings, request)

    def cells(self, sheet: str, kind: str) -> pl.DataFrame:
        """Return a sheet's cells as one type, with null where they are not."""
        options: dict = {"header_row": None, "skip_rows": 0, "dtypes": kind}
        frame = self.book.load_sheet(sheet, **options).to_polars()
        return frame.rename({n: str(j) for j, n in enumerate(frame.columns)})

    def batches(self) -> Iterator[pl.DataFrame]:
        """Yield the rows as text, with every digit of the stored numbers."""
        # As text, a number is rounded to nine places. The text "1.234" would
        # pass as a float too, but only a stored number passes as a boolean.
        kinds = "string", "float", "boolean"
        texts, floats, booleans = (self.cells(self.sheet, k) for k in kinds)
        for j in {*self.where, *(term.column for term in self.terms)}:
            text, exact = texts[:, j], floats[:, j]
            rounded = text.cast(float, strict=False)
            in_full = text.zip_with(rounded == exact, exact.cast(str))
            is_stored = booleans[:, j].is_not_null() & rounded.is_not_null()
            text = stored_as_text(in_full).zip_with(is_stored, text)
            texts = texts.with_columns(text)
        yield texts.with_row_index("line", 1)[self.header_lines[-1] :]
