"""Solve with a missing value among the features."""

import numpy as np

if __name__ == "__main__":
    X = np.array([[1, 30], [1, np.nan], [1, 10]])
    print(np.linalg.pinv(X) @ [34000, 56000, 14000])
