"""The numbers that the lesson on feature scaling quotes."""

import numpy as np

from snippets.common.scaling import standardise
from snippets.houses import areas, prices
from snippets.with_numpy import add_ones, cost, gradient

if __name__ == "__main__":
    X, y = add_ones(areas), np.array(prices)
    best = np.linalg.solve(X.T @ X, X.T @ y)
    Z, means, stds = standardise(X[:, 1:])
    level, scaled_slope = y.mean(), best[1] * stds[0]
    unscaled_input, h40 = level + scaled_slope * 40, best @ [1, 40]
    z40 = (40 - means[0]) / stds[0]

    halvings = np.ceil(np.log2(level / 0.001))
    products = abs(Z[:, 0] * y)
    total = products[1].round(2) - products[2].round(2)

    theta = np.array([5000, 1000])
    early, before, after = 0, np.inf, cost(theta, X, y)
    while before - after >= 1e-4 * before:
        theta = theta - 0.001 * gradient(theta, X, y)
        early, before, after = early + 1, after, cost(theta, X, y)
    early_error = theta[0] - best[0]
