"""Type the three houses as a matrix, and price them all."""

import numpy as np

if __name__ == "__main__":
    X = np.array([[1, 30], [1, 50], [1, 10]])
    theta = np.array([5000, 1000])
    print(X)
    print(f"Shape of X: {X.shape}")
    print(f"h = {X @ theta}")
