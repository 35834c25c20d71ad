"""Split a CSV file, or one with another separator, into cells.

Polars reads a chunk whose rows are all regular. The csv module, which is a
third as fast, reads any other, and says where each row starts.
"""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import zip_longest
from pathlib import Path
from typing import Any

import polars as pl

from snippets.own_data.read.form import alignment, header, lines
from snippets.own_data.read.form.table import Table
from snippets.own_data.request import Request, unreadable

SEPARATORS = "\t;,| "  # the last stands for any run of spaces and tabs


def csv_reader(text: str, separator: str, strict: bool) -> Any:
    """Return a reader that allows padding around cells."""
    if separator == " ":
        text = "\n".join(" ".join(line.split()) for line in text.split("\n"))
    elif '" ' in text:
        text = re.sub(f'(?<=") +(?=[{separator}\n])', "", text)
    csv.field_size_limit(lines.LONGEST)
    options: dict = {"skipinitialspace": True, "strict": strict}
    return csv.reader(io.StringIO(text), delimiter=separator, **options)


def top_rows(top: str, separator: str) -> header.Rows:
    """Return the rows among which to look for the header."""
    reader, rows = csv_reader(top, separator, False), {}
    with suppress(csv.Error):  # a wrong separator can make one vast cell
        for row in reader:
            if "".join(row).strip():
                rows[reader.line_num] = [cell.strip() for cell in row]
    return rows


def find_layout(top: str, request: Request) -> tuple[str, header.Header]:
    """Return the separator and the header."""
    # NumPy writes the header as a comment. Without one, comments just go.
    comment = r"(?m)^#(?!\d).*" if request.no_header else r"(?m)^#+ *(?=\w)"
    top, tried = re.sub(comment, "", top), []
    for separator in [s for s in SEPARATORS if s in top] or ",":
        rows = top_rows(top, separator)
        if found := header.find(rows, request):
            headings, ends = found
            width = len(headings)
            below = [rows[line] for line in rows if line > ends[-1]][:2]
            longer = [r for r in below if r[-1] and len(r) == width + 1]
            if alignment.is_numbered(longer) and separator != ",":
                headings = [[], *headings]  # R gives row names no heading
            return separator, (headings, ends)
        if separator != " " or rows and len(rows[max(rows)]) > 1:
            tried.append(rows)
    raise unreadable() if "\0" in top else header.not_found(tried, request)


class Delimited(Table):
    """A text file with a header, perhaps below some notices."""

    def __init__(self, path: Path, request: Request) -> None:
        self.path = path
        self.encoding = request.encoding or lines.encoding_of(path)
        top = next(lines.chunks(path, self.encoding), "")
        top = "\n".join(top.split("\n", header.SEARCHED_ROWS)[:-1])
        self.separator, found = find_layout(top, request)
        headings, self.header_lines = found
        self.names = [str(j) for j in range(len(headings))]
        super().__init__(headings, request)

    def batches(self) -> Iterator[pl.DataFrame]:
        """Yield the rows below the header."""
        line, rest = self.header_lines[-1] + 1, ""
        for text in lines.chunks(self.path, self.encoding, skip=line - 1):
            text, rest = rest + text, ""
            alignment.check_size(text, len(self.names))
            if (batch := self.by_polars(text, self.floats)) is not None:
                yield batch.with_row_index("line", line)
                line += batch.height
            else:
                batch, rest = self.by_csv(text, line)
                yield batch
                line += text.count("\n") - rest.count("\n")
        if rest:
            raise alignment.stray_quote(line)

    def by_polars(self, text: str, floats: list[str]) -> pl.DataFrame | None:
        """Return the rows, if each is one line with a cell for each column."""
        sep, has_quotes = self.separator, '"' in text
        has_comments = "#" in text and re.search("(?m)^# ", text)
        is_padded = has_quotes and re.search(f' "(?![{sep}\n])', text)
        if sep == " " or has_comments or is_padded:
            return None
        # Asked for only some columns, Polars would not notice extra cells.
        schema: dict = dict.fromkeys(self.names, pl.String)
        schema |= dict.fromkeys(floats, pl.Float64)
        try:
            batch = pl.read_csv(
                text.encode(), has_header=False, separator=sep, schema=schema
            )
        except pl.exceptions.PolarsError:
            return self.by_polars(text, []) if floats else None
        if has_quotes and batch.height != text.count("\n"):
            return None
        if batch[:, -1].has_nulls():  # Polars fills out a short row
            counts = pl.col(pl.String).str.count_matches(sep, literal=True)
            inside = batch.select(counts.sum()).to_numpy().sum()
            if text.count(sep) - inside != batch.height * (batch.width - 1):
                return None
        return batch

    def by_csv(self, text: str, first: int) -> tuple[pl.DataFrame, str]:
        """Return the rows, and the text of one that the next chunk ends."""
        sep, width, source = self.separator, len(self.names), text.split("\n")
        reader, rows, notes, start = csv_reader(text, sep, True), {}, {}, 0
        try:
            for row in reader:
                record = source[start : reader.line_num]
                if alignment.swallows_rows(record, self):
                    raise alignment.stray_quote(first + start)
                if row and alignment.is_note(row, width):
                    notes[first + start] = [" ".join(row).strip()]
                elif row:
                    rows[first + start] = row
                start = reader.line_num
        except csv.Error as error:
            if "end of data" not in str(error):
                raise alignment.stray_quote(first + start) from None
        alignment.check_widths(rows, self)
        rows = dict(sorted((rows | notes).items()))
        transposed = zip_longest(self.names, *rows.values())
        columns = {name: cells for name, *cells in transposed if name}
        batch = pl.DataFrame(columns, dict.fromkeys(columns, pl.String))
        batch = batch.select(pl.all().replace("", None))
        numbers = pl.Series("line", [*rows], pl.Int64)
        return batch.with_columns(numbers), "\n".join(source[start:])
