"""The two curvatures of the cost, and the limit that they set."""

import numpy as np

if __name__ == "__main__":
    X = np.array([[1, 30], [1, 50], [1, 10]])
    H = X.T @ X / len(X)
    flat, steep = np.linalg.eigvalsh(H)  # smallest first
    limit = 2 / steep
    print(f"Curvature along the valley: {flat:.4f}")
    print(f"Curvature across the valley: {steep:,.1f}")
    print(f"Stable for α < {limit:.8f}")
