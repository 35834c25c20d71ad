"""Collect rows from each batch in bounded memory, then find their totals.

Of each row it keeps two numbers: the first numeric feature and the target. Far
down a long file, each run of ordinary rows is merged into its sums. The rules
are in totals.py, and this applies --totals and --where to them.
"""

import numpy as np
import polars as pl

from snippets.own_data.language import _
from snippets.own_data.read.form.header import is_word
from snippets.own_data.read.form.table import Table
from snippets.own_data.read.judge.labels import labels_of
from snippets.own_data.read.judge.totals import Rows, find_totals
from snippets.own_data.request import Refusal, listed

KEPT = 100_000  # rows, before merging starts
LAST = 20  # rows at the end of a batch, which are never merged
# How far above the others a last row without a name must lie to be in doubt.
FAR_BELOW_NAMES, FAR_WITHOUT_NAMES = 2, 5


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


class TotalFinder:
    """Keeps the rows that pass --where, and all: a total may sum either."""

    def __init__(self, table: Table, choice: str | None) -> None:
        self.table, self.choice = table, choice
        self.chosen: list[Rows] = []
        self.unfiltered: list[Rows] = []
        self.far: int | None = None

    def add(
        self, batch: pl.DataFrame, A: np.ndarray, chosen: np.ndarray
    ) -> None:
        """Add a batch. A holds its first numeric feature and its target."""
        labels, filled = labels_of(batch, A, self.table), np.isfinite(A)
        lines, values = batch["line"].to_numpy(), np.where(filled, A, 0)
        rows = Rows(lines, labels, values, filled.astype(float))
        if self.table.where:
            self.keep(rows, self.unfiltered)
            rows = rows.only(chosen)
        self.keep(rows, self.chosen)
        if last_two := batch[np.flatnonzero(chosen)[-2:]].rows():
            named = [any(is_word(str(c).strip()) for c in r) for r in last_two]
            far = FAR_BELOW_NAMES if named[0] else FAR_WITHOUT_NAMES
            self.far = None if named[-1] else far

    def keep(self, rows: Rows, kept: list[Rows]) -> None:
        """Append a batch's rows to those that are kept."""
        if not rows.counts.all():  # blank rows and notes play no part
            rows = rows.only(rows.counts.any(axis=1) | (rows.labels > 0))
        is_long = sum(len(part.lines) for part in kept) > KEPT
        if len(rows.lines):
            kept.append(merged(rows) if is_long and not self.choice else rows)

    def totals(self) -> set[int]:
        """Return the lines of the totals, or ask about those in doubt."""
        if not self.chosen:
            return set()
        rows = Rows(*map(np.concatenate, zip(*self.chosen)))
        certain, doubts = find_totals(rows, self.far)
        if self.unfiltered:
            all_rows = Rows(*map(np.concatenate, zip(*self.unfiltered)))
            more_certain, more_doubts = find_totals(all_rows)
            certain, doubts = certain | more_certain, doubts | more_doubts
        # A row with a gap would not be fitted, so it needs no question.
        doubts = (doubts - certain) & set(rows.lines[rows.counts.all(axis=1)])
        if doubts and self.choice != "drop":
            message = _(
                "This may be a total, by its label or its size: {places}. "
                "Leave it out with --totals drop, or fit it with "
                "--totals keep."
            )
            places = map(self.table.place, sorted(doubts))
            raise Refusal(message, places=listed(places, 5))
        return certain | doubts
