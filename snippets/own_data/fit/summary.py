"""Summarise any number of rows in the little memory that a fit needs.

QR reduces rows to a small triangular matrix R with the same least-squares
answer (see common/qr.py). Its columns are ones, the numbers less their shift,
and a 0 or 1 for every level of a category, in the order of the levels' codes.
"""

from collections import Counter

import numpy as np
import polars as pl

from snippets.common.qr import triangle
from snippets.own_data.fit.levels import Levels
from snippets.own_data.read.form.table import Term

DRAWN = 5000  # rows in a plot
GROUPS_AT_ONCE = 2000
TRAINING, HELD_OUT = 0, 1  # the two parts of the rows


def count_rows(column: np.ndarray) -> int:
    """Return how many rows had a 1 in a column of a triangle, and not a 0."""
    return round(column @ column)  # QR keeps each column's length


class Summary:
    """The rows so far: their triangles, counts and ranges."""

    def __init__(self, terms: list[Term]) -> None:
        self.terms, self.levels = terms, Levels(terms)
        # "number", "date" or "category", for each term whose kind is known.
        self.kinds = {
            k: "category" if term.function == "category" else "number"
            for k, term in enumerate(terms)
            if term.function or k == len(terms) - 1
        }
        self.mark = "point"  # the file's decimal mark
        # Rows are used, dropped for a gap, left out by --where, or set aside.
        self.used = self.dropped = self.filtered = 0
        self.set_aside: list[int] = []  # lines
        self.gaps: Counter[str] = Counter()
        self.triangles = [np.zeros((0, 0))] * 2  # one for each part
        self.kept: list[np.ndarray] = []  # rows, for an engine or a plot
        self.shift = np.zeros(0)
        self.low = np.full(len(terms), np.inf)  # before any logarithm
        self.high = -self.low
        self.extreme_lines = np.zeros((2, len(terms)), int)  # of low and high

    @property
    def categories(self) -> list[int]:
        """The places of the features that are categories."""
        return sorted(k for k in self.kinds if self.kinds[k] == "category")

    @property
    def numbers(self) -> list[int]:
        """The places of the other features, and of the target."""
        return sorted({*range(len(self.terms))} - {*self.categories})

    @property
    def origins(self) -> dict[int, float]:
        """The first day of each column of dates, which the model calls 0."""
        return {
            k: self.low[k] // 1 for k in self.kinds if self.kinds[k] == "date"
        }

    @property
    def width(self) -> int:
        """The number of columns of each triangle."""
        return 1 + len(self.numbers) + len(self.levels.names)

    @property
    def parameters(self) -> int:
        """The size of theta: no column for the target or a reference."""
        return self.width - 1 - len(self.levels.codes)

    def values(self, rows: np.ndarray) -> np.ndarray:
        """Return the numeric columns, with their logarithms taken."""
        columns = [
            np.log(rows[:, k]) if self.terms[k].function else rows[:, k]
            for k in self.numbers
        ]
        return np.array(columns).T

    def add(
        self, rows: np.ndarray, held_out: np.ndarray, lines: np.ndarray
    ) -> None:
        """Add rows in which each level stands as its code."""
        self.used += len(rows)
        places = np.array([rows.argmin(axis=0), rows.argmax(axis=0)])
        low, high = np.take_along_axis(rows, places, axis=0)
        is_new = np.array([low < self.low, high > self.high])
        self.extreme_lines[is_new] = lines[places][is_new]
        self.low = np.minimum(self.low, low)
        self.high = np.maximum(self.high, high)
        values, codes = self.values(rows), rows[:, self.categories].astype(int)
        if not len(self.shift):
            self.shift = values.mean(axis=0)
        values -= self.shift
        if held_out.any():
            self.add_to(HELD_OUT, values[held_out], codes[held_out])
            values, codes = values[~held_out], codes[~held_out]
        if len(values):
            self.add_to(TRAINING, values, codes)

    def keep_sample(self, rows: np.ndarray) -> None:
        """Keep DRAWN rows at random, among those just added and all before."""
        rng = np.random.default_rng(self.used)
        drawn = rng.choice(self.used, min(DRAWN, self.used), replace=False)
        new = rows[drawn[drawn < len(rows)]]
        old = [rng.permutation(k)[: len(drawn) - len(new)] for k in self.kept]
        self.kept = [np.vstack([*old, new])]

    def add_to(self, part: int, values: np.ndarray, codes: np.ndarray) -> None:
        """Add some rows to one triangle."""
        if not codes.size:
            self.merge(part, np.c_[np.ones(len(values)), values])
            return
        # Number the combinations of levels that occur.
        ranks = pl.DataFrame(codes, orient="row").to_struct().rank("dense")
        group = ranks.to_numpy() - 1
        _groups, first = np.unique(group, return_index=True)
        sizes = np.bincount(group)
        means = np.array([np.bincount(group, c) / sizes for c in values.T]).T
        within = triangle(values - means[group])
        self.add_groups(part, codes[first], sizes, means, within)

    def add_groups(
        self,
        part: int,
        codes: np.ndarray,
        sizes: np.ndarray,
        means: np.ndarray,
        within: np.ndarray,
    ) -> None:
        """Add groups of rows that have the same levels.

        A sum of squares is that of the distances from the groups' means (whose
        triangle is `within`), plus that of each mean times its group's size.
        So a row costs no more with more levels.
        """
        self.merge(part, np.c_[np.zeros(len(within)), within])
        for start in range(0, len(sizes), GROUPS_AT_ONCE):
            some = slice(start, start + GROUPS_AT_ONCE)
            dummies = np.zeros((len(sizes[some]), len(self.levels.names)))
            np.put_along_axis(dummies, codes[some], 1, axis=1)
            rows = np.c_[np.ones(len(dummies)), means[some], dummies]
            self.merge(part, rows * np.sqrt(sizes[some, None]))

    def merge(self, part: int, rows: np.ndarray) -> None:
        """Merge rows into a triangle. The columns that they lack are zeros."""
        both = [self.padded(self.triangles[part]), self.padded(triangle(rows))]
        self.triangles[part] = triangle(np.vstack(both))

    def padded(self, R: np.ndarray) -> np.ndarray:
        """Return a triangle, with zeros for the levels that it lacks."""
        return np.pad(R, (0, self.width - len(R)))
