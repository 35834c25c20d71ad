"""Watch the rows as they pass, and at the end give the verdict on totals."""

import numpy as np
import polars as pl

from snippets.own_data.language import _
from snippets.own_data.read.form.header import is_word
from snippets.own_data.read.form.table import Table
from snippets.own_data.read.judge.labels import labels_of
from snippets.own_data.read.judge.outline import Outline
from snippets.own_data.read.judge.totals import verdicts
from snippets.own_data.request import Refusal, Request, listed


class Judge:
    """Keeps an outline of the table, and one of the rows that are chosen."""

    def __init__(self, table: Table, request: Request) -> None:
        self.table, self.choice = table, request.totals
        self.whole = self.chosen = Outline(may_fold=self.choice != "drop")
        if request.where:  # a total may sum up only those
            self.chosen = Outline(self.whole.may_fold)
        self.far: int | None = None

    def watch(
        self, batch: pl.DataFrame, A: np.ndarray, chosen: np.ndarray
    ) -> None:
        """Take in a batch, with its first and last numeric terms."""
        lines = batch["line"].to_numpy()
        labels = labels_of(batch, A, self.table.columns)
        self.whole.add(lines, labels, A)
        if self.chosen is not self.whole:
            self.chosen.add(lines[chosen], labels[chosen], A[chosen])
        if last := batch[np.flatnonzero(chosen)[-2:]].rows():
            named = [any(is_word(str(c).strip()) for c in row) for row in last]
            # A last row must lie further out if no row has a name to lack.
            self.far = None if named[-1] else 2 if named[0] else 5

    def totals(self) -> set[int]:
        """Return the lines of the totals, or ask about those in doubt."""
        if self.choice == "keep" or not self.chosen.count:
            return set()
        rows = self.chosen.rows()
        certain, doubts = verdicts(rows, self.far)
        if self.chosen is not self.whole:
            more_certain, more_doubts = verdicts(self.whole.rows(), None)
            certain, doubts = certain | more_certain, doubts | more_doubts
        # A row that would not be fitted needs no answer.
        doubts = (doubts - certain) & set(rows.lines[rows.counts.all(axis=1)])
        if doubts and self.choice != "drop":
            message = _(
                "This may be a total, by its label or its size: {places}. "
                "Leave it out with --totals drop, or fit it with "
                "--totals keep."
            )
            places = (
                self.table.place.format(number=n) for n in sorted(doubts)
            )
            raise Refusal(message.format(places=listed(places, 5)))
        return certain | doubts
