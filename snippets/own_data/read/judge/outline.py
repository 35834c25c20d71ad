"""Keep enough of a table to judge its totals, in bounded memory.

That is two numbers a row: the first numeric feature and the target. Far down
a long file, each run of ordinary rows is folded into one row of sums.
"""

from typing import NamedTuple

import numpy as np

KEPT = 100_000  # rows, before folding starts
LAST = 20  # rows at the end of a batch, which are never folded


class Rows(NamedTuple):
    """Rows of an outline."""

    lines: np.ndarray  # 0 for a folded row
    labels: np.ndarray
    values: np.ndarray  # 0 for a gap
    counts: np.ndarray  # of the numbers in each value: 0 for a gap

    def only(self, which: np.ndarray) -> "Rows":
        """Return some of the rows."""
        return Rows(*(field[which] for field in self))


def folded(rows: Rows) -> Rows:
    """Return the labelled, largest and last rows, and the sums between."""
    kept = rows.labels > 0
    kept[abs(rows.values).argmax(axis=0)] = kept[-LAST:] = True
    starts = np.flatnonzero(kept | np.append(True, kept[:-1]))
    sums = (np.add.reduceat(field, starts) for field in rows[2:])
    return Rows((rows.lines * kept)[starts], rows.labels[starts], *sums)


class Outline:
    """Takes in batches, and gives them back as one."""

    def __init__(self, may_fold: bool) -> None:
        self.may_fold, self.count = may_fold, 0
        self.parts: list[Rows] = []

    def add(
        self, lines: np.ndarray, labels: np.ndarray, A: np.ndarray
    ) -> None:
        """Take in rows, with NaN for their gaps."""
        filled = np.isfinite(A)
        rows = Rows(
            lines, labels, np.where(filled, A, 0), filled.astype(float)
        )
        if not filled.all():  # blank rows and notes play no part
            rows = rows.only(filled.any(axis=1) | (labels > 0))
        is_folded = self.may_fold and self.count > KEPT and len(rows.lines)
        self.parts.append(folded(rows) if is_folded else rows)
        self.count += len(rows.lines)

    def rows(self) -> Rows:
        """Return all that has been kept."""
        return Rows(*map(np.concatenate, zip(*self.parts)))
