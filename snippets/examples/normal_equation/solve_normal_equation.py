"""Solve the normal equation with NumPy."""

import numpy as np

if __name__ == "__main__":
    X = np.array([[1, 30], [1, 50], [1, 10]])
    y = np.array([34000, 56000, 14000])
    left = X.T @ X
    right = X.T @ y
    theta = np.linalg.solve(left, right)
    print("Left side:", left.tolist())
    print("Right side:", right.tolist())
    print(f"θ = ({theta[0]:.2f}, {theta[1]:.2f})")
