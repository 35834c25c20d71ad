"""The normal equation with a second feature."""

import numpy as np

if __name__ == "__main__":
    # Each row is a house: 1, its area, its bedrooms.
    X = np.array([[1, 30, 2], [1, 50, 4], [1, 10, 1]])
    y = np.array([34000, 56000, 14000])
    theta = np.linalg.solve(X.T @ X, X.T @ y)
    print(f"Intercept: {theta[0]:,.0f}")
    print(f"Slope of the area: {theta[1]:,.0f}")
    print(f"Slope of the bedrooms: {theta[2]:,.0f}")
