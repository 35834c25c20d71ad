"""The numbers that the lesson on the exact answer quotes."""

import numpy as np

from snippets.houses import areas, prices
from snippets.with_numpy import add_ones, cost, descend

if __name__ == "__main__":
    X, y, guess = add_ones(areas), np.array(prices), np.array([5000, 1000])
    exact = np.linalg.solve(X.T @ X, X.T @ y)
    ours = descend(guess, X, y, alpha=0.001, steps=10_000)
    dy = y - y.mean()
    products = (X[:, 1] - X[:, 1].mean()) * dy
    gap, costs = ours - exact, [cost(ours, X, y), cost(exact, X, y)]
    excess = costs[0] / costs[1] - 1
    asked_slope, through_origin = (29 - 2 * 12) / (14 - 2 * 6), 29 / 14
