"""The working that the lesson on NumPy quotes."""

import numpy as np

from snippets.houses import areas, prices
from snippets.with_numpy import add_ones, cost, residuals

if __name__ == "__main__":
    X, y, theta = add_ones(areas), np.array(prices), np.array([5000, 1000])
    r = residuals(theta, X, y)
    squares = r @ r
    J = cost(theta, X, y)
