"""Standardise the columns of an array, and convert the answer back."""

import numpy as np


def standardise(X: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the standardised rows, and each column's mean and spread."""
    means, stds = X.mean(axis=0), X.std(axis=0)
    constant = np.isclose(X.min(axis=0), X.max(axis=0), rtol=1e-15, atol=0)
    # Dividing by infinity turns a constant column into zeros.
    stds[constant] = np.inf
    return (X - means) / stds, means, stds


def unscale(
    theta: np.ndarray, means: np.ndarray, stds: np.ndarray
) -> np.ndarray:
    """Convert parameters of standardised features to the data's units."""
    slopes = theta[1:] / stds
    intercept = theta[0] - slopes @ means
    return np.append(intercept, slopes)
