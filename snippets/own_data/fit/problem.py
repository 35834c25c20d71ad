"""The least-squares problem to solve, built from a summary of the rows.

The summary has a dummy column for every level of a category. This drops each
category's first level, the reference, and orders the columns as the user did.
"""

import numpy as np

from snippets.common import qr
from snippets.common.diagnosis import Diagnosis, forecast
from snippets.own_data.fit.summary import Summary, count_rows


class Problem:
    """R is the QR triangle of the columns 1, X and y, less `shift`."""

    def __init__(self, summary: Summary, triangles: list[np.ndarray]) -> None:
        R = np.vstack([summary.padded(part) for part in triangles])
        self.summary, self.count = summary, count_rows(R[:, 0])
        numbers, names = summary.numbers, summary.levels.names
        counts = [*map(count_rows, R.T[1 + len(numbers) :])]
        # The number of rows at each level that occurs, by category and code.
        self.levels = {
            k: {c: counts[c] for c in summary.levels.of(k) if counts[c]}
            for k in summary.categories
        }
        self.names: list[str] = []  # of X's columns, and then y's
        self.terms: list[int] = []  # the term that each comes from
        self.columns = [0]  # where each stands in the summary, after the ones
        for k, term in enumerate(summary.terms):
            if k in self.levels:
                codes = [*self.levels[k]][1:]
                self.names += [f"{term.name}={names[c]}" for c in codes]
                self.columns += [1 + len(numbers) + c for c in codes]
            else:
                self.names.append(term.label)
                self.columns.append(1 + numbers.index(k))
            self.terms += [k] * (len(self.names) - len(self.terms))
        self.origins = np.array(
            [summary.origins.get(k, 0) for k in self.terms]
        )
        shift = np.pad(summary.shift, (1, len(names)))[self.columns[1:]]
        self.shift = shift - self.origins
        self.R = qr.triangle(R[:, self.columns])

    def design(self, rows: np.ndarray) -> np.ndarray:
        """Return X and y for rows in which each level stands as its code."""
        values = self.summary.values(rows)
        first_level = 1 + values.shape[1]
        columns = [
            rows[:, k] == j - first_level
            if k in self.levels
            else values[:, j - 1]
            for k, j in zip(self.terms, self.columns[1:])
        ]
        return np.array(columns, dtype=float).T - self.origins

    def solve(self) -> np.ndarray:
        """Return the exact parameters, intercept first."""
        return qr.solve(self.R, self.shift)

    def scores(self, theta: np.ndarray) -> tuple[float | None, float]:
        """Return R² (None for a constant target) and RMSE of some slopes."""
        # Every engine's line passes through the means, which is R's row 0.
        error = np.linalg.norm(self.R[1:, 1:] @ [*theta[1:], -1])
        spread = np.linalg.norm(self.R[1:, -1])
        varies = self.summary.low[-1] < self.summary.high[-1] and spread > 0
        r2 = float(1 - (error / spread) ** 2) if varies else None
        return r2, float(error / np.sqrt(self.count))

    def leverage(self, features: np.ndarray) -> float:
        """Return a row's leverage: at most 1 anywhere among the rows."""
        row = np.array([1, *(features - self.shift[:-1])])
        return float(np.sum(np.linalg.solve(self.R[:-1, :-1].T, row) ** 2))

    def diagnosis(self) -> Diagnosis:
        """Return how gradient descent would fare on the raw features."""
        raw = self.R + np.outer(self.R[:, 0], [0, *self.shift])
        return forecast(raw[:, :-1], raw[:, -1], self.count, len(self.names))

    def standardised(self) -> np.ndarray:
        """Return the triangle of the features, centred and of length 1."""
        centred = self.R[1:-1, 1:-1]
        return centred / np.linalg.norm(centred, axis=0)
