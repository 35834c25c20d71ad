"""Read CSV and its kin: by Polars where the rows are regular, else by csv."""

import csv
import gzip
import io
import itertools
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, cast

import polars as pl

from snippets.own_data.language import _
from snippets.own_data.read import header
from snippets.own_data.read.alignment import Alignment
from snippets.own_data.read.lines import (
    LONGEST,
    Queue,
    below,
    chunks,
    count_lines,
    pieces,
)
from snippets.own_data.read.separator import find_header, single_spaced
from snippets.own_data.read.table import Batch, PlainColumns, Table
from snippets.own_data.request import Refusal, Request

GZIP = b"\x1f\x8b"
WATCHED_ROWS = 100  # of a regular chunk, to see which columns hold numbers
CAREFUL = 1_000_000  # bytes around an odd row that the slower csv reads
MOST_CELLS = 5_000_000  # in one chunk, once short rows have been filled out


class Delimited:
    """A text file with a header, perhaps below some notices."""

    def __init__(self, path: Path, request: Request) -> None:
        self.path, self.encoding = path, request.encoding
        csv.field_size_limit(LONGEST)
        top = b""
        with self.opened() as (_file, texts):
            for text in texts:
                top += text
                if (
                    len(top) > LONGEST
                    or count_lines(top) > header.SEARCHED_ROWS
                ):
                    break
        lines = itertools.islice(io.BytesIO(top), header.SEARCHED_ROWS)
        if not (top := b"".join(lines).rstrip()):
            raise header.no_header([], request)
        names, self.separator, self.above = find_header(top, request)
        self.columns = header.locate(names, request)
        self.names = [str(j) for j in range(len(names))]

    @contextmanager
    def opened(self) -> Iterator[tuple[IO[bytes], Iterator[bytes]]]:
        """Give the file, and its text in chunks."""
        with self.path.open("rb") as file:
            is_packed = file.peek(2).startswith(GZIP)
            source = gzip.GzipFile(fileobj=file) if is_packed else file
            yield file, chunks(cast(IO[bytes], source), self.encoding)

    def table(self) -> Table:
        """Return the file as a table."""
        place = _("line {number}")
        return Table(self.columns, self.batches, place, self.separator)

    def batches(self, mark: str, plain: PlainColumns) -> Iterator[Batch]:
        """Yield the rows below the header."""
        self.alignment = Alignment(self.columns, self.separator)
        size, line = self.path.stat().st_size, self.above + 1
        with self.opened() as (file, texts):
            if self.separator == " ":
                texts = map(single_spaced, texts)
            texts = Queue(below(texts, self.above))
            for text in texts:
                frame = self.parse_quickly(text, line, plain())
                if frame is not None:
                    line += frame.height
                elif len(smaller := pieces(text, CAREFUL)) > 1:
                    texts.put_back(*smaller)
                    continue
                else:
                    frame, line, rest = self.parse_carefully(text, line, texts)
                    texts.put_back(rest)
                yield frame, max(file.tell() - texts.held, 0) / size
        self.alignment.settle()

    def is_vast(self, text: bytes) -> bool:
        """Return whether rows of the header's width would fill the memory."""
        width = len(self.names)
        return width > 50 and count_lines(text) * width > MOST_CELLS

    def parse_quickly(
        self, text: bytes, first: int, plain: set[int]
    ) -> pl.DataFrame | None:
        """Return the rows by Polars, if each is one line of the full width."""
        if self.is_vast(text):
            return None
        has_quotes = b'"' in text
        padded = f' "(?![{self.separator}\\n])'.encode()  # as in: 1, "2,000"
        if has_quotes and re.search(padded, text):
            return None
        if b"#" in text and re.search(rb"(?m)^# ", text):
            return None
        schema: dict = dict.fromkeys(self.names, pl.String)
        schema |= {str(j): pl.Float64 for j in plain}
        try:
            # Every column is parsed: Polars would not notice a row with too
            # many cells if it were asked for only some.
            frame = pl.read_csv(
                text,
                has_header=False,
                separator=self.separator,
                quote_char='"' if has_quotes else None,
                schema=schema,
            )
        except pl.exceptions.PolarsError:
            return self.parse_quickly(text, first, set()) if plain else None
        if has_quotes and frame.height != count_lines(text):
            return None
        if frame[:, -1].has_nulls() and self.has_short_rows(text, frame):
            return None
        watched = WATCHED_ROWS if self.alignment.needed < frame.width else 1
        for i, row in enumerate(frame.head(watched).iter_rows()):
            cells = ["" if cell is None else str(cell) for cell in row]
            self.alignment.watch(cells, first + i)
        return frame.with_row_index("line", first)

    def has_short_rows(self, text: bytes, frame: pl.DataFrame) -> bool:
        """Return whether Polars has filled out a row with nulls."""
        found = text.count(self.separator.encode())
        if b'"' in text:
            for cells in frame.select(pl.col(pl.String)):
                inside = cells.str.count_matches(self.separator, literal=True)
                found -= int(inside.sum())
        return found != frame.height * (frame.width - 1)

    def parse_carefully(
        self, text: bytes, first: int, texts: Iterator[bytes]
    ) -> tuple[pl.DataFrame, int, bytes]:
        """Return the rows that start here, and the next line and text."""
        if self.is_vast(text):  # many short rows under a very wide header
            i, least = min(
                enumerate(text.splitlines()), key=lambda p: len(p[1])
            )
            width = least.count(self.separator.encode()) + 1
            raise self.alignment.refusal(first + i, width)
        padding = re.compile(f'(?<=") +(?=[{self.separator}]|$)')
        source, record = io.BytesIO(text), []

        def lines() -> Iterator[str]:
            nonlocal source  # a quoted cell may run on into the next chunk
            for more in itertools.chain([text], texts):
                source = io.BytesIO(more)
                for line in map(bytes.decode, source):
                    record.append(line)
                    yield padding.sub("", line) if '" ' in line else line

        reader = csv.reader(
            lines(),
            delimiter=self.separator,
            skipinitialspace=True,
            strict=True,
        )
        rows, count = [], count_lines(text)
        while reader.line_num < count:
            line = first + reader.line_num
            record.clear()
            try:
                row = next(reader)
            except csv.Error:
                raise stray_quote(line) from None
            if len(record) > 1 and self.alignment.swallows_rows(record):
                raise stray_quote(line)
            if any(row):
                cells = self.alignment.fit(row, line)
                rows.append([*(cell or None for cell in cells), line])
        schema = [*((name, str) for name in self.names), ("line", int)]
        frame = pl.DataFrame(rows, schema=schema, orient="row")
        return frame, first + reader.line_num, source.read()


def stray_quote(line: int) -> Refusal:
    """Return the refusal for a quote that does not enclose one cell."""
    message = _('Line {line} has a quote (") out of place.')
    return Refusal(message.format(line=line))
