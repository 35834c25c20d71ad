"""The finished fit needs no learning rate, whatever the unit."""

import numpy as np

from snippets.common.scaling import standardise, unscale
from snippets.with_numpy import add_ones, converge


def fit(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Return the best parameters, intercept first, in the data's units."""
    Z, means, stds = standardise(X)
    features = len(means)
    theta = converge(add_ones(Z), y, alpha=1 / features)
    return unscale(theta, means, stds)


if __name__ == "__main__":
    X = np.array([[30], [50], [10]])
    y = np.array([34000, 56000, 14000])
    in_pyeong = fit(X, y)
    in_m2 = fit(X * 400 / 121, y)
    print("Areas in pyeong: θ =", in_pyeong.round(3))
    print("Areas in m²: θ =", in_m2.round(3))
