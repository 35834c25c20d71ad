"""Keep rows in memory: all of them for an engine, or a few for a plot."""

import numpy as np

from snippets.own_data.language import _
from snippets.own_data.request import Refusal

DRAWN = 5000  # rows


class Sample:
    """Keeps DRAWN rows at random, and all the rows up to `most_cells`."""

    def __init__(self, most_cells: int) -> None:
        self.most_cells, self.seen = most_cells, 0
        self.batches: list[np.ndarray] = []
        self.drawn = np.zeros((0, 0))

    def add(self, rows: np.ndarray, width: int) -> None:
        """Add rows that will have `width` columns in the model."""
        rng = np.random.default_rng(self.seen)
        # Draw among all the rows so far. The old sample stands for the old.
        count = self.seen + len(rows)
        new = rng.choice(count, min(DRAWN, count), replace=False) - self.seen
        old = rng.permutation(self.drawn)[: (new < 0).sum()]
        old = old.reshape(-1, rows.shape[1])  # it has no columns at first
        self.drawn = np.vstack([old, rows[np.sort(new[new >= 0])]])
        self.seen = count
        if self.most_cells:
            self.batches.append(rows)
            if count * width > self.most_cells:
                message = _(
                    "This engine takes at most {most:,} such rows. "
                    "Leave out --engine, and the file is streamed."
                )
                raise Refusal(message.format(most=self.most_cells // width))
