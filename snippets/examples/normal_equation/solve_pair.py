"""Solve the two equations of the three houses with NumPy."""

import numpy as np

if __name__ == "__main__":
    left = [[3, 90], [90, 3500]]
    right = [104000, 3960000]
    theta = np.linalg.solve(left, right)
    print(f"θ = ({theta[0]:.2f}, {theta[1]:.2f})")
