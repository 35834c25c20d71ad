"""Collect rows from each batch, then find the totals among them.

The rules are in totals.py. This applies --totals and --where to them.
"""

import numpy as np
import polars as pl

from snippets.own_data.language import _
from snippets.own_data.read.form.header import is_word
from snippets.own_data.read.form.table import Table
from snippets.own_data.read.judge.labels import labels_of
from snippets.own_data.read.judge.outline import Outline
from snippets.own_data.read.judge.totals import find_totals
from snippets.own_data.request import Refusal, Request, listed

# How far above the others a last row without a name must lie to be in doubt.
FAR_BELOW_NAMES, FAR_WITHOUT_NAMES = 2, 5


def has_name(row: tuple) -> bool:
    """Return whether any cell of a row is a word."""
    return any(is_word(str(cell).strip()) for cell in row)


class TotalFinder:
    """Keeps an outline of all the rows, and one of those that pass --where."""

    def __init__(self, table: Table, request: Request) -> None:
        self.table, self.choice = table, request.totals
        may_merge = self.choice != "drop"
        self.chosen = Outline(may_merge)
        # A total may sum the rows that pass --where, or all of them.
        self.unfiltered = Outline(may_merge) if request.where else None
        self.far: int | None = None

    def add(
        self, batch: pl.DataFrame, A: np.ndarray, chosen: np.ndarray
    ) -> None:
        """Add a batch. A holds its first numeric feature and its target."""
        lines = batch["line"].to_numpy()
        labels = labels_of(batch, A, self.table.columns)
        if self.unfiltered:
            self.unfiltered.add(lines, labels, A)
            lines, labels, A = lines[chosen], labels[chosen], A[chosen]
        self.chosen.add(lines, labels, A)
        if last_two := batch[np.flatnonzero(chosen)[-2:]].rows():
            if has_name(last_two[-1]):
                self.far = None
            elif has_name(last_two[0]):
                self.far = FAR_BELOW_NAMES
            else:
                self.far = FAR_WITHOUT_NAMES

    def totals(self) -> set[int]:
        """Return the lines of the totals, or ask about those in doubt."""
        if self.choice == "keep" or not self.chosen.count:
            return set()
        rows = self.chosen.rows()
        certain, doubts = find_totals(rows, self.far)
        if self.unfiltered:
            more_certain, more_doubts = find_totals(self.unfiltered.rows())
            certain, doubts = certain | more_certain, doubts | more_doubts
        # A row with a gap would not be fitted, so it needs no question.
        doubts = (doubts - certain) & set(rows.lines[rows.counts.all(axis=1)])
        if doubts and self.choice != "drop":
            message = _(
                "This may be a total, by its label or its size: {places}. "
                "Leave it out with --totals drop, or fit it with "
                "--totals keep."
            )
            place = self.table.place
            places = [place.format(number=n) for n in sorted(doubts)]
            raise Refusal(message.format(places=listed(places, 5)))
        return certain | doubts
