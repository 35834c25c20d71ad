"""Seeded random inputs, with the repeats, zeros and signs that expose slips.

Numbers are multiples of 1/4 between -9 and 9. They are short to read, and
floats hold them exactly, so a tie stays a tie however an answer computes it.
"""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

Item = TypeVar("Item")


class Draw:
    """The source of one case. A seed gives the same case on every Python."""

    def __init__(self, seed: int) -> None:
        # Of all the generator's methods, only random() is promised to stay.
        self.random = random.Random(seed).random

    def whole(self, low: int, high: int) -> int:
        """Return a whole number from low to high, both included."""
        return low + int(self.random() * (high - low + 1))

    def choice(self, options: Sequence[Item]) -> Item:
        """Return one of the options."""
        return options[self.whole(0, len(options) - 1)]

    def choices(self, options: Sequence[Item], count: int) -> list[Item]:
        """Return some of the options, drawn with replacement."""
        return [self.choice(options) for _ in range(count)]

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        """Return the items in a random order."""
        return sorted(items, key=lambda item: self.random())

    def positive(self) -> float:
        """Return a number above zero."""
        return self.whole(1, 36) / 4

    def number(self) -> float:
        """Return a number of either sign, and now and then zero."""
        return self.choice([-1, -1, -1, 0, 1, 1, 1]) * self.positive()

    def positives(self, count: int) -> list[float]:
        """Return numbers above zero. Three or more hold a repeat."""
        values = [self.positive() for _ in range(count)]
        if count >= 3:
            values[1] = values[0]
        return self.shuffled(values)

    def numbers(self, count: int) -> list[float]:
        """Return numbers. Four or more hold both signs, zero and a repeat."""
        values = [self.number() for _ in range(count)]
        if count >= 4:
            values[:3] = [self.positive(), -self.positive(), 0.0]
            values[3] = self.choice(values[:2])
        return self.shuffled(values)

    def table(
        self, rows: int = 0, columns: int = 0
    ) -> tuple[list[list[float]], list[float]]:
        """Return X, without a ones column, and y. They need 6 rows or more.

        One row of X stands three times: twice with one target, and once with
        another. By default there are 1 to 3 columns, and 6 to 8 more rows.
        """
        columns = columns or self.whole(1, 3)
        rows = rows or columns + self.whole(6, 8)
        features = [self.numbers(rows - 2) for _ in range(columns)]
        pairs = list(zip(zip(*features), self.numbers(rows - 2)))
        row, target = pairs[0]
        pairs += [(row, target), (row, target + self.positive())]
        pairs = self.shuffled(pairs)
        return [list(row) for row, _ in pairs], [target for _, target in pairs]

    def points(self, count: int = 0) -> tuple[list[float], list[float]]:
        """Return xs and ys: a table with one feature, as two flat lists."""
        X, y = self.table(count, columns=1)
        return [row[0] for row in X], y
