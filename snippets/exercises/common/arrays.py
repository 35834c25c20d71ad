"""The cases of the NumPy exercises, and the functions that they supply."""

import numpy as np

from snippets.exercises.common.cases import TABLES, random_table
from snippets.exercises.grader.draw import Draw


def floats(*lists: object) -> tuple[np.ndarray, ...]:
    """Return each list as an array of floats."""
    return tuple(np.array(values, dtype=float) for values in lists)


# theta, X with its ones column, y
ARRAYS = [floats(theta, [[1, *r] for r in X], y) for theta, X, y in TABLES]

# theta for standardised features, their means and spreads, and a new row
SCALED = [
    floats([34667, 17146], [30], [16.33], [40]),
    floats([5, 3], [2], [0.5], [1.25]),
    floats([-1, 4, -3], [10, -2], [4, 1.5], [6, 3]),
    floats([0.5, -1.5, 2, 0.25], [3, 0.5, -7], [2, 0.1, 5], [-2.5, 0.6, 5]),
    floats([2, 1, -1, 3, 5], [1, 2, 3, 4], [2, 4, 3, 8], [0, 3, 9, -4]),
    floats([-2.25, -0.7], [-0.4], [3], [0]),
]

# X without a ones column, y
SAMPLES = [
    floats([[1], [2], [3], [4], [5], [6]], [2, 5, 5, 9, 8, 15]),
    floats([[-2], [0.5], [3], [1], [-1], [4], [7]], [4, 1, -3, 2, 0, -2, -9]),
    floats(
        [[2, 7], [4, 1], [1, 3], [5, 8], [3, 2], [6, 5], [0, 4], [7, -1]],
        [0.3, -0.4, 0.25, -0.6, 0.1, -0.8, 0.9, -0.7],
    ),
    floats(
        [[i, i * i % 7, 2**i % 11, i**3 % 13 - 6] for i in range(12)],
        [4, -1, 7, 2, 2, 9, -3, 5, 8, 0, 6, 1],
    ),
]


def random_arrays(draw: Draw) -> tuple[np.ndarray, ...]:
    """Return theta, X with its ones column, and y."""
    theta, X, y = random_table(draw)
    return floats(theta, [[1, *row] for row in X], y)


def random_scaled(draw: Draw) -> tuple[np.ndarray, ...]:
    """Return theta for standardised features, means, spreads and a row."""
    d = draw.whole(1, 5)
    theta, means = draw.numbers(d + 1), draw.numbers(d)
    return floats(theta, means, draw.positives(d), draw.numbers(d))


def gradient(theta: np.ndarray, X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Return the gradient of J. X has its ones column."""
    return X.T @ (X @ theta - y) / len(y)


def fit(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Return the least-squares theta. X has no ones column."""
    with_ones = np.column_stack([np.ones(len(X)), X])
    results = np.linalg.lstsq(with_ones, y, rcond=None)
    return results[0]  # lstsq returns four things, and theta is the first


def predict(theta: np.ndarray, X: np.ndarray) -> np.ndarray:
    """Return a prediction for each row. X has no ones column."""
    return theta[0] + X @ theta[1:]
