"""Turn a table's cells into rows of numbers, and count what is left out."""

import itertools
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
import polars as pl

from snippets.common.arrays import LARGEST
from snippets.own_data.fit.holdout import is_held_out
from snippets.own_data.fit.summary import Counts
from snippets.own_data.language import _
from snippets.own_data.read import categories, cells, faults, remarks, where
from snippets.own_data.read.decimal_mark import Mark
from snippets.own_data.read.table import Batch, Table
from snippets.own_data.read.totals import Totals
from snippets.own_data.request import Refusal, Request

# Columns that are not fitted are evidence for the decimal mark in the first
# rows, and at the top of each later batch.
FIRST_ROWS, LATER_ROWS = 20_000, 1000


def ahead(batches: Iterator[Batch]) -> Iterator[Batch]:
    """Yield each batch while another thread reads the next."""
    # The first shows which columns the later ones can read as plain numbers.
    yield from itertools.islice(batches, 1)
    with ThreadPoolExecutor(1) as pool:
        coming = pool.submit(next, batches, None)
        while batch := coming.result():
            coming = pool.submit(next, batches, None)
            yield batch


class Rows:
    """One reading of a table, from top to bottom."""

    def __init__(
        self,
        table: Table,
        request: Request,
        mark: str | None = None,
        comma_cell: str = "",
        totals: Collection[int] = (),
    ) -> None:
        self.table, self.columns, self.test = (
            table,
            table.columns,
            request.test,
        )
        self.terms = table.columns.terms
        semicolons = table.separator == ";"
        self.mark = Mark(request.decimal or mark, semicolons, comma_cell)
        self.totals = Totals(table, request, totals)
        self.kinds = categories.Kinds(table)
        self.counts = Counts()
        self.position = 0  # how many rows that are not blank have gone by
        self.gaps = np.zeros(len(self.terms), dtype=int)
        self.plain: set[int] = set()
        self.filter = where.Filter(table, self.mark.sign)

    def read(
        self, progress: Callable[[float], None]
    ) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        """Yield rows of features and target, and which are held out."""
        batches = self.table.batches(self.mark.sign, lambda: self.plain)
        for frame, share in ahead(batches):
            if self.table.has_layout and not self.position:
                frame = self.below_header(frame)
            rows, held_out = self.clean(frame, share)
            progress(share)
            if len(rows):
                yield rows, held_out
        if not self.counts.used and self.gaps.max() == self.counts.dropped > 0:
            name = self.terms[self.gaps.argmax()].name
            raise Refusal(_("Column {name} has no values.").format(name=name))
        self.filter.settle()
        self.kinds.settle()
        self.mark.settle()
        self.totals.settle()

    def below_header(self, frame: pl.DataFrame) -> pl.DataFrame:
        """Return the first batch, less any further rows of the header."""
        frame = frame.filter(~remarks.is_blank(frame))
        more = remarks.more_header(frame, self.columns)
        self.counts.skipped += more
        return frame[more:]

    def clean(
        self, frame: pl.DataFrame, share: float
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return one batch's usable rows, and which are held out."""
        A = self.values(frame)
        whole = self.is_whole(A)
        is_row, is_total = np.ones_like(whole), np.zeros_like(whole)
        if self.table.has_layout:
            is_total = self.totals.find(frame, share)
            if not whole.all():
                is_row[~whole] = ~remarks.is_blank(frame.filter(~whole))
        chosen = self.filter.chosen(frame, is_total)
        self.counts.filtered += int((is_row & ~chosen & ~is_total).sum())
        self.counts.skipped += int(is_total.sum())
        if (odd := is_row & chosen & ~whole & ~is_total).any():
            self.check_gaps(frame.filter(odd), A[odd])
        if self.table.has_layout:
            lines = frame["line"].to_numpy()
            self.totals.add(
                self.kinds.only_numbers(A), lines, is_total, chosen
            )
        used = chosen & whole & ~is_total
        self.counts.used += int(used.sum())
        held_out = np.zeros_like(used)
        if self.test:
            positions = self.position + is_row.cumsum() - 1
            held_out = is_held_out(positions, self.test)
        self.position += int(is_row.sum())
        if not used.all():
            A, held_out = A.T.compress(used, axis=1).T, held_out[used]
        self.kinds.encode(A)
        return A, held_out

    def values(self, frame: pl.DataFrame) -> np.ndarray:
        """Return the numbers, with NaN where a cell has none."""
        A = np.empty((frame.height, len(self.terms)), order="F")
        plain = set()
        for k, j in enumerate(self.columns.fitted):
            if self.kinds.is_category(frame, k):
                A[:, k] = self.kinds.number(frame, k)
                continue
            start = 0
            for part in self.numbers(frame, j).get_chunks():
                A[start : start + len(part), k] = part.to_numpy()
                start += len(part)
            if cells.is_plain(frame[str(j)]):
                plain.add(j)
        if self.table.has_layout:
            rows = LATER_ROWS if self.position > FIRST_ROWS else frame.height
            others = frame.head(rows).drop(
                *{str(j) for j in self.columns.fitted}
            )
            self.mark.weigh(others, partial(self.table.describe, frame))
        if self.mark.sign == "." and not self.mark.wants_proof():
            self.plain = plain - {*self.columns.where, *self.kinds.undecided}
        return A

    def numbers(self, frame: pl.DataFrame, j: int) -> pl.Series:
        """Return a column as floats, with null where it holds no number."""
        column = frame[str(j)]
        if column.dtype != pl.String:
            return column
        describe = partial(self.table.describe, frame, j)
        exact = frame.get_column(f"exact {j}", default=None)
        if exact is None:
            return self.mark.read(column, describe)
        column = column.set(exact.is_not_null(), None)
        return self.mark.read(column, describe).fill_null(exact)

    def usable(self, A: np.ndarray) -> np.ndarray:
        """Return which values can be fitted. NaN fails every comparison."""
        least = [0 if term.is_log else -LARGEST for term in self.terms]
        return (least < A) & (A < LARGEST)

    def is_whole(self, A: np.ndarray) -> np.ndarray:
        """Return which rows can be fitted. Mostly, the extremes tell."""
        extremes = np.array(
            [A.min(axis=0, initial=1), A.max(axis=0, initial=1)]
        )
        if self.usable(extremes).all():
            return np.ones(len(A), dtype=bool)
        return np.asarray(self.usable(A).all(axis=1))

    def check_gaps(self, frame: pl.DataFrame, A: np.ndarray) -> None:
        """Count rows that lack a value, and refuse text among numbers."""
        unusable = ~self.usable(A)
        wrong = unusable.copy()
        for k, j in enumerate(self.columns.fitted):
            if wrong[:, k].any():
                text = frame[str(j)].cast(pl.String)
                wrong[:, k] &= ~cells.is_missing(text).to_numpy()
        is_wrong = wrong.any(axis=1)
        self.counts.dropped += int((~is_wrong).sum())
        self.gaps += unusable[~is_wrong].sum(axis=0)
        for i in np.flatnonzero(is_wrong).tolist():
            if not remarks.is_remark(self.table, frame, i):
                k = wrong[i].argmax()
                cell = self.table.describe(frame, self.terms[k].column, i)
                raise faults.unusable(cell, A[i, k])
            self.counts.skipped += 1
