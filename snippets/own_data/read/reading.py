"""Run the stages over a file, and add up its rows in a summary."""

import shutil
import sys
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import polars as pl
from fastexcel import FastExcelError

from snippets.own_data.fit.engines import check_size
from snippets.own_data.fit.holdout import is_held_out
from snippets.own_data.fit.summary import Summary
from snippets.own_data.language import _
from snippets.own_data.read.form.delimited import Delimited
from snippets.own_data.read.form.parquet import Parquet
from snippets.own_data.read.form.table import Table
from snippets.own_data.read.form.workbook import Workbook
from snippets.own_data.read.judge import missing
from snippets.own_data.read.judge.finder import TotalFinder
from snippets.own_data.read.judge.labels import blanks_and_notes
from snippets.own_data.read.parse.values import Parser
from snippets.own_data.read.parse.where import Filter
from snippets.own_data.request import Refusal, Request, shown, unreadable

PARQUET = b"PAR1"  # the first bytes of such a file
WORKBOOKS = [b"PK\3\4", b"\xd0\xcf\x11\xe0"]  # of .xlsx, and of .xls


@contextmanager
def opened(request: Request) -> Iterator[Table]:
    """Yield the file's table. Its first bytes tell its kind, not its name."""
    path = Path(request.file).expanduser().absolute()
    if request.file != "-" and not path.exists():
        raise Refusal(_("No such file: {file}"), file=request.file)
    with tempfile.TemporaryDirectory() as folder:
        if request.file == "-" or not (path.is_file() or path.is_dir()):
            pipe = sys.stdin.buffer if request.file == "-" else path.open("rb")
            path = Path(folder, "copy")  # a pipe can be read only once
            with pipe, path.open("wb") as copy:
                shutil.copyfileobj(pipe, copy)
        start = PARQUET if path.is_dir() else bytes(np.fromfile(path, "B", 4))
        if start in WORKBOOKS:
            yield Workbook(path, request)
        elif request.sheet is not None:
            raise Refusal(_("--sheet is for Excel workbooks."))
        elif start == PARQUET:
            yield Parquet(path, request)
        else:
            yield Delimited(path, request)


def prefetched(batches: Iterator[pl.DataFrame]) -> Iterator[pl.DataFrame]:
    """Yield each batch while a thread reads the next, on a second core."""
    with ThreadPoolExecutor(1) as pool:
        coming = pool.submit(next, batches, None)
        while (batch := coming.result()) is not None:
            coming = pool.submit(next, batches, None)
            yield batch


class Reading:
    """One pass over a table, which leaves out the lines of known totals."""

    def __init__(self, table: Table, request: Request, totals: list) -> None:
        self.table, self.request, self.totals = table, request, totals
        self.summary = Summary(table.terms)
        self.summary.set_aside += table.header_lines[1:]
        self.parser = Parser(table, request, self.summary)
        self.where = Filter(table)
        self.finder = TotalFinder(table, request.totals)
        for batch in prefetched(table.batches()):
            self.add_batch(batch, self.parser.matrix(batch))
        self.where.finish()

    def add_batch(self, batch: pl.DataFrame, A: np.ndarray) -> None:
        """Count each row as set aside, filtered out, dropped or used."""
        summary, lines = self.summary, batch["line"].to_numpy()
        complete = np.asarray(self.parser.is_usable(A).all(axis=1))
        is_aside = np.isin(lines, self.totals)
        is_blank = np.zeros_like(complete)
        if self.table.is_handmade and not complete.all():
            is_blank[~complete], is_note = blanks_and_notes(
                batch.filter(~complete), A[~complete], self.table
            )
            is_aside[~complete] |= is_note.to_numpy()
        chosen = ~is_blank & ~is_aside
        passes = self.where.chosen(batch.filter(chosen), summary.mark)
        chosen[chosen] = passes
        if self.table.is_handmade and self.request.totals != "keep":
            ends = sorted({summary.numbers[0], summary.numbers[-1]})
            self.finder.add(batch, A[:, ends], chosen)
        summary.set_aside += lines[is_aside].tolist()
        summary.filtered += int((~passes).sum())
        if (dropped := chosen & ~complete).any():
            self.parser.count_gaps(batch.filter(dropped), A[dropped])
        if (used := chosen & complete).any():
            self.add_used(batch.filter(used), A if used.all() else A[used])

    def add_used(self, batch: pl.DataFrame, A: np.ndarray) -> None:
        """Add the rows that are used to the summary."""
        summary, lines = self.summary, batch["line"].to_numpy()
        for k in summary.categories:
            A[:, k] = summary.levels.encode(k, batch[self.parser.columns[k]])
        if self.request.missing is None:
            missing.check_codes(A, summary)
        positions = lines - (self.table.header_lines[-1] + 1)
        share = self.request.test
        held_out = is_held_out(positions, share) if share else positions < 0
        summary.add(A, held_out, lines)
        if self.request.engine != "exact":
            check_size(self.request.engine, summary.used, summary.parameters)
            summary.kept.append(A)
        elif self.request.plot:
            summary.keep_sample(A)


def read(request: Request) -> Summary:
    """Return the summary of the file of a request."""
    try:
        with opened(request) as table:
            reading = Reading(table, request, [])
            if totals := reading.finder.totals():
                reading = Reading(table, request, [*totals])
    except (UnicodeError, FastExcelError, zipfile.BadZipFile):
        raise unreadable() from None
    except (OSError, EOFError, zlib.error, pl.exceptions.PolarsError) as error:
        message = _("Cannot read {file}: {cause}")
        cause = getattr(error, "strerror", None) or shown(str(error))
        raise Refusal(message, file=request.file, cause=cause) from None
    if request.missing is None:
        missing.check_gaps(reading.summary)
    return reading.summary
