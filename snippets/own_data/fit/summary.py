"""Summarise any number of rows in the little memory that a fit needs.

QR reduces rows to a small triangular matrix R with the same least-squares
answer (see common/qr.py). The training and held-out rows each have one.
"""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from snippets.common.qr import shifted, triangle
from snippets.own_data.fit.levels import Levels
from snippets.own_data.fit.sample import Sample
from snippets.own_data.read.form.columns import Term

GROUPS_AT_ONCE = 2000


@dataclass
class Counts:
    """What became of the rows that were not set aside."""

    used: int = 0
    dropped: int = 0  # for a missing value
    filtered: int = 0  # by --where


class Groups(NamedTuple):
    """Groups of rows that have the same levels.

    A sum of squares is that of the distances from the groups' means, plus
    that of each mean times its group's size.
    """

    codes: np.ndarray
    sizes: np.ndarray
    means: np.ndarray
    within: np.ndarray  # the triangle of those distances


class Part:
    """The training rows, or the held-out ones.

    R has the same least squares as their columns: ones, the numbers less
    their shift, and a 0 or 1 for every level in the order of its code.
    """

    def __init__(self) -> None:
        self.R, self.count = np.zeros((0, 0)), 0
        self.level_counts: Counter[int] = Counter()

    def padded(self, width: int) -> np.ndarray:
        """Return R, with zeros for the levels that have turned up since."""
        return np.pad(self.R, (0, width - len(self.R)))

    def merge(self, rows: np.ndarray, width: int) -> None:
        """Add rows, or a triangle, whose other columns are zeros."""
        rows = np.pad(rows, ((0, 0), (0, width - rows.shape[1])))
        self.R = triangle(np.vstack([self.padded(width), rows]))

    def add_groups(self, groups: Groups, width: int) -> None:
        """Add groups, so that a row costs no more with more levels."""
        codes, sizes, means, within = groups
        self.merge(np.pad(within, ((0, 0), (1, 0))), width)
        for start in range(0, len(sizes), GROUPS_AT_ONCE):
            some = slice(start, start + GROUPS_AT_ONCE)
            dummies = np.zeros((len(sizes[some]), width - 1 - len(within)))
            np.put_along_axis(dummies, codes[some], 1, axis=1)
            rows = np.c_[np.ones(len(dummies)), means[some], dummies]
            self.merge(rows * np.sqrt(sizes[some, None]), width)
        self.count += int(sizes.sum())
        for column in codes.T:
            counts = np.bincount(column, sizes).astype(int).tolist()
            self.level_counts += Counter(dict(enumerate(counts)))


class Summary:
    """The rows so far: their triangles, counts, ranges and a sample."""

    def __init__(self, terms: list[Term], most_cells: int = 0) -> None:
        self.terms, self.levels = terms, Levels(terms)
        # "number", "date" or "category", for each term whose kind is known.
        self.kinds = {
            k: "category" if term.function == "category" else "number"
            for k, term in enumerate(terms)
            if term.function or k == len(terms) - 1
        }
        self.mark = "."  # the file's decimal mark
        self.counts, self.gaps = Counts(), Counter[str]()
        self.set_aside: list[int] = []  # lines
        self.training, self.held_out = Part(), Part()
        self.sample, self.shift = Sample(most_cells), np.zeros(0)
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
        """The number of columns of each part's triangle."""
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
        self.counts.used += len(rows)
        self.sample.add(rows, self.parameters)
        places = np.array([rows.argmin(axis=0), rows.argmax(axis=0)])
        low, high = np.take_along_axis(rows, places, axis=0)
        is_new = np.array([low < self.low, high > self.high])
        self.extreme_lines[is_new] = lines[places][is_new]
        self.low = np.minimum(self.low, low)
        self.high = np.maximum(self.high, high)
        values, codes = self.values(rows), rows[:, self.categories].astype(int)
        if not len(self.shift):
            self.shift = values.mean(axis=0)
        if held_out.any():
            self.add_to(self.held_out, values[held_out], codes[held_out])
            values, codes = values[~held_out], codes[~held_out]
        if len(values):
            self.add_to(self.training, values, codes)

    def add_to(
        self, part: Part, values: np.ndarray, codes: np.ndarray
    ) -> None:
        """Add some rows of one part."""
        if not codes.size:
            rows = shifted(values[:, :-1], values[:, -1], self.shift)
            part.merge(triangle(rows), self.width)
            part.count += len(values)
            return
        group = np.zeros(len(codes), dtype=int)
        for column in codes.T:  # number the combinations of levels that occur
            pairs = group * len(self.levels.names) + column
            _pairs, first, group = np.unique(
                pairs, return_index=True, return_inverse=True
            )
        sizes, values = np.bincount(group), values - self.shift
        means = np.array([np.bincount(group, c) / sizes for c in values.T]).T
        within = triangle(values - means[group])
        part.add_groups(Groups(codes[first], sizes, means, within), self.width)
