"""The residuals, once a column of targets has been made flat."""

import numpy as np

from snippets.with_numpy import add_ones, residuals

if __name__ == "__main__":
    X = add_ones([[30], [50], [10]])
    column = np.array([[34000], [56000], [14000]])
    r = residuals(np.array([5000, 1000]), X, column.ravel())
    print(f"r = {r}")
