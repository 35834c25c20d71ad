"""Linear regression with scikit-learn."""

import numpy as np
from numpy.typing import ArrayLike
from sklearn.linear_model import LinearRegression

from snippets.common.arrays import as_arrays, check_independent
from snippets.common.scaling import standardise, unscale


def fit(X: ArrayLike, y: ArrayLike) -> np.ndarray:
    """Return the best parameters, intercept first, in the data's units."""
    X, y = as_arrays(X, y)
    # On raw columns, a feature of small scale can be dropped as noise.
    Z, means, stds = standardise(X)
    check_independent(Z, means / stds, limit=1e-10)
    model = LinearRegression()
    model.tol = 1e-10  # set apart, since old versions take no such argument
    model.fit(Z, y)
    theta = np.array([model.intercept_, *model.coef_])
    return unscale(theta, means, stds)
