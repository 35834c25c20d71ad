"""The best line's residuals are perpendicular to both columns of X."""

import numpy as np

if __name__ == "__main__":
    ones = np.array([1, 1, 1])
    x = np.array([0, 1, 2])
    y = np.array([1, 5, 3])
    h = 2 * ones + 1 * x  # a point on the plane
    r = h - y
    print("Predictions:", h)
    print("Residuals:", r)
    print("Dot product with the ones:", r @ ones)
    print("Dot product with x:", r @ x)
