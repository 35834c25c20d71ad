"""Mini-batch descent on four rows, two at a time."""

import numpy as np

if __name__ == "__main__":
    X = np.array([[1, 1], [1, 2], [1, 3], [1, 4]])  # ones, then x
    y = np.array([3, 5, 7, 9])
    theta = np.zeros(2)
    alpha, size = 0.1, 2
    rng = np.random.default_rng(0)
    for _ in range(200):  # epochs
        order = rng.permutation(len(y))
        for start in range(0, len(y), size):
            rows = order[start : start + size]
            r = X[rows] @ theta - y[rows]
            grad = X[rows].T @ r / len(rows)
            theta = theta - alpha * grad
    print(f"θ = ({theta[0]:.2f}, {theta[1]:.2f})")
