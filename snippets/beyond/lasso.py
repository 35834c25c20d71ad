"""Least squares with a penalty that sets weak slopes to exactly zero."""

import numpy as np

from snippets.common.scaling import standardise, unscale
from snippets.with_numpy import gradient


def fit_lasso(X: np.ndarray, y: np.ndarray, penalty: float) -> np.ndarray:
    """Return the lasso's parameters, intercept first, in the data's units."""
    Z, means, stds = standardise(X)
    slopes = np.zeros(len(means))
    alpha = 1 / len(means)
    for _ in range(2000):
        slopes = slopes - alpha * gradient(slopes, Z, y - y.mean())
        # Pull each slope towards zero by the same amount, but not past it.
        slopes -= np.clip(slopes, -alpha * penalty, alpha * penalty)
    return unscale(np.append(y.mean(), slopes), means, stds)
