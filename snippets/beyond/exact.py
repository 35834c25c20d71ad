"""The exact fit in one line, for the lessons that are about its use."""

import numpy as np

from snippets.common.scores import rmse
from snippets.with_numpy import add_ones


def fit_exact(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Return the least-squares parameters, intercept first."""
    results = np.linalg.lstsq(add_ones(X), y, rcond=None)
    return results[0]  # the parameters; the other results are diagnostics


def held_out_rmse(
    X: np.ndarray, y: np.ndarray, train: np.ndarray, test: np.ndarray
) -> float:
    """Fit on the training rows, and return the RMSE on the test rows."""
    theta = fit_exact(X[train], y[train])
    predictions = add_ones(X[test]) @ theta
    return rmse(y[test], predictions)
