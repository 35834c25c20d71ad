"""Turn a batch of cells into a matrix of the features and the target."""

import numpy as np
import polars as pl

from snippets.common.arrays import LARGEST
from snippets.own_data.fit.summary import Summary
from snippets.own_data.read.form.table import Table
from snippets.own_data.read.parse import cells
from snippets.own_data.read.parse.decimal_mark import decimal_mark
from snippets.own_data.read.words import NO_LEVEL
from snippets.own_data.request import Request

FEW = 20  # cells, too few to show that a column has changed its kind


class Parser:
    """Learns each term's kind and the decimal mark from the first batches."""

    def __init__(
        self, table: Table, request: Request, summary: Summary
    ) -> None:
        self.table, self.summary, self.kinds = table, summary, summary.kinds
        self.mark, self.missing = request.decimal, request.missing
        self.columns = [str(term.column) for term in summary.terms]
        self.first_cells: dict[int, str] = {}  # of each feature, for errors

    def matrix(self, batch: pl.DataFrame) -> np.ndarray:
        """Return the values, with NaN for a gap and 0 for any level."""
        numeric = set()
        for k, term in enumerate(self.summary.terms):
            if not term.function and self.kinds.get(k) in (None, "category"):
                self.learn_kind(k, batch)
            if self.kinds.get(k) == "number":
                numeric.add(self.columns[k])
        self.mark = self.mark or decimal_mark(self.table, batch, numeric)
        self.summary.mark = self.mark or "point"
        self.table.floats = self.plain_columns(batch, numeric)
        values = [self.values(k, batch) for k in range(len(self.columns))]
        return np.array([column.to_numpy() for column in values], float).T

    def learn_kind(self, k: int, batch: pl.DataFrame) -> None:
        """Note what the k-th feature holds, or refuse a change of kind."""
        text = batch[self.columns[k]]
        if 2 * text.cast(float, strict=False).count() > len(text):
            kind, filled = "number", text.is_not_null()
        else:
            filled = ~cells.is_missing(text, self.missing)
            kind = cells.kind_of(*text.filter(filled).cast(str).value_counts())
        if filled.any() and k not in self.kinds:
            first = filled.arg_true()[0]
            self.first_cells[k] = self.table.describe(batch, text.name, first)
            self.kinds[k] = kind
        elif filled.sum() > FEW and kind != self.kinds[k]:
            raise cells.unusable(self.first_cells[k], np.nan)

    def values(self, k: int, batch: pl.DataFrame) -> pl.Series:
        """Return the k-th term's column of the matrix."""
        text, kind = batch[self.columns[k]], self.kinds.get(k)
        if kind == "date":
            is_gap = cells.is_missing(text, self.missing)
            return cells.to_days(text).set(is_gap, None)
        if kind == "category":
            usual = NO_LEVEL if self.missing is None else ""
            is_gap = cells.is_missing(text, self.missing, usual)
            return pl.zeros(len(text), eager=True).set(is_gap, None)
        numbers = cells.to_numbers(text, self.summary.mark)
        if self.missing:
            numbers = numbers.set(self.is_code(numbers), None)
        return numbers

    def is_code(self, numbers: pl.Series) -> pl.Series:
        """Return which numbers --missing names, however they are spelt."""
        named = pl.Series(self.missing or [], dtype=pl.String)
        codes = cells.to_numbers(named, self.summary.mark).drop_nulls()
        return numbers.is_in(codes.implode()).fill_null(False)

    def is_usable(self, A: np.ndarray) -> np.ndarray:
        """Return which values can be fitted. NaN fails every comparison."""
        is_log = [term.function == "log" for term in self.summary.terms]
        return (np.where(is_log, 0, -LARGEST) < A) & (A < LARGEST)

    def count_gaps(self, batch: pl.DataFrame, A: np.ndarray) -> None:
        """Count each column's gaps, and refuse any other unusable cell."""
        self.summary.dropped += len(A)
        for k, unusable in enumerate(~self.is_usable(A).T):
            rows = np.flatnonzero(unusable)
            text = batch[self.columns[k]][rows]
            is_gap = cells.is_missing(text, self.missing)
            is_gap |= self.is_code(cells.to_numbers(text, self.summary.mark))
            for i in rows[~is_gap.to_numpy()]:
                cell = self.table.describe(batch, text.name, i)
                raise cells.unusable(cell, A[i, k])
            self.summary.gaps += {self.summary.terms[k].name: len(rows)}

    def plain_columns(
        self, batch: pl.DataFrame, numeric: set[str]
    ) -> list[str]:
        """Return the columns that Polars may parse as floats from now on.

        Read as text, a long CSV file takes over 1.5 times as long.
        """
        if self.mark != "point" and (self.mark or self.table.separator != ","):
            return []
        as_text = {*self.columns} - numeric | {*map(str, self.table.where)}
        return [
            text.name
            for text in batch.drop("line", *as_text)
            if text.cast(float, strict=False).count() == text.count() > 0
        ]
