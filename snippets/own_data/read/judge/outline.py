"""Store the rows for the search for totals, in bounded memory.

An outline has two numbers a row: the first numeric feature and the target.
Far down a long file, each run of ordinary rows is merged into its sums.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

KEPT = 100_000  # rows, before merging starts
LAST = 20  # rows at the end of a batch, which are never merged


class Rows(NamedTuple):
    """Rows of an outline."""

    lines: np.ndarray  # 0 for a merged row
    labels: np.ndarray  # places in labels.NAMES, with 0 for none
    values: np.ndarray  # 0 for a gap
    counts: np.ndarray  # of the numbers in each value: 0 for a gap

    def only(self, which: np.ndarray) -> "Rows":
        """Return some of the rows."""
        return Rows(*(field[which] for field in self))

    def without(self, lines: Iterable[int]) -> "Rows":
        """Return the rows that are not on some lines."""
        return self.only(~np.isin(self.lines, list(lines)))


def merged(rows: Rows) -> Rows:
    """Return the labelled, largest and last rows, and the sums between."""
    kept = rows.labels > 0
    kept[abs(rows.values).argmax(axis=0)] = True
    kept[-LAST:] = True
    # A run starts at each kept row, and just after it.
    starts = np.flatnonzero(kept | np.append(True, kept[:-1]))
    values = np.add.reduceat(rows.values, starts)
    counts = np.add.reduceat(rows.counts, starts)
    lines = np.where(kept, rows.lines, 0)
    return Rows(lines[starts], rows.labels[starts], values, counts)


class Outline:
    """The rows of all the batches so far."""

    def __init__(self, may_merge: bool) -> None:
        self.may_merge, self.count = may_merge, 0
        self.parts: list[Rows] = []

    def add(
        self, lines: np.ndarray, labels: np.ndarray, A: np.ndarray
    ) -> None:
        """Add rows, with NaN for their gaps."""
        filled = np.isfinite(A)
        values = np.where(filled, A, 0)
        rows = Rows(lines, labels, values, filled.astype(float))
        if not filled.all():  # blank rows and notes play no part
            rows = rows.only(filled.any(axis=1) | (labels > 0))
        is_far_down = self.count > KEPT
        self.count += len(rows.lines)
        if self.may_merge and is_far_down and len(rows.lines):
            rows = merged(rows)
        self.parts.append(rows)

    def rows(self) -> Rows:
        """Return all that has been kept."""
        return Rows(*map(np.concatenate, zip(*self.parts)))
