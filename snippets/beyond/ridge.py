"""Least squares with a penalty on large slopes."""

import numpy as np

from snippets.common.scaling import standardise, unscale


def fit_ridge(X: np.ndarray, y: np.ndarray, penalty: float) -> np.ndarray:
    """Return ridge's parameters, intercept first, in the data's units."""
    Z, means, stds = standardise(X)
    A = Z.T @ Z + penalty * np.eye(len(means))
    slopes = np.linalg.solve(A, Z.T @ (y - y.mean()))
    # The columns of Z have mean 0, so the intercept is the mean of y.
    return unscale(np.append(y.mean(), slopes), means, stds)
