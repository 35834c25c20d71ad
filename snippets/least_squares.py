"""The exact answer, without descending.

Solving the normal equation is quick, but costs about one digit for each
power of ten in the condition number of X.T @ X. Fitting the residuals once
more wins those digits back. Where even that cannot, QR takes over.
"""

import numpy as np
from numpy.typing import ArrayLike

from snippets.common.arrays import as_arrays
from snippets.common.qr import shifted, solve, triangle

CONDITION_TO_REFINE = 1e3
CONDITION_FOR_QR = 1e9
LARGEST_OFFSET = 1e7  # of a mean from zero, in standard deviations
ROUNDING = 1e-13  # what may be left of columns that cancel exactly
SMALL_TABLE = 512  # values; so few that extra precision costs no time


def by_normal_equation(
    X: np.ndarray, y: np.ndarray, means: np.ndarray
) -> np.ndarray | None:
    """Return the slopes for centred X and y, or None if QR is needed."""
    gram = (X.T @ X).astype(float)
    lengths = np.sqrt(gram.diagonal())
    if (abs(means) * len(y) ** 0.5 > LARGEST_OFFSET * lengths).any():
        return None  # a column varies only in its last digits
    lengths[lengths == 0] = np.inf
    # With each column scaled to length 1, the features' units do not matter.
    scaled = gram / np.outer(lengths, lengths)
    # For such a matrix the SVD gives the eigenvalues, the largest first.
    eigenvectors, eigenvalues, _ = np.linalg.svd(scaled)
    eigenvectors = eigenvectors / lengths[:, None]
    strong = eigenvalues > eigenvalues[0] / CONDITION_FOR_QR
    leftover = np.linalg.norm(X @ eigenvectors[:, ~strong])
    if leftover > ROUNDING or not strong.any():
        return None  # the features nearly, but not exactly, repeat
    eigenvalues, eigenvectors = eigenvalues[strong], eigenvectors[:, strong]
    inverse = (eigenvectors / eigenvalues) @ eigenvectors.T
    slopes = inverse @ (X.T @ y)
    condition = eigenvalues[0] / eigenvalues[-1]
    if condition > CONDITION_TO_REFINE or X.size <= SMALL_TABLE:
        residuals = X @ slopes - y
        slopes = slopes - inverse @ (X.T @ residuals)
    return slopes


def fit(X: ArrayLike, y: ArrayLike) -> np.ndarray:
    """Return the best parameters, intercept first, in the data's units."""
    X, y = as_arrays(X, y)
    precision = np.longdouble if X.size <= SMALL_TABLE else float
    ones = np.ones(len(y), dtype=precision)
    means, y_mean = ones @ X / len(y), ones @ y / len(y)
    slopes = by_normal_equation(X - means, y - y_mean, means)
    if slopes is None:
        shift = np.append(means, y_mean).astype(float)
        return solve(triangle(shifted(X, y, shift)), shift)
    return np.append(y_mean - slopes @ means, slopes).astype(float)
