"""Draw five houses again, and fit a line to them."""

import numpy as np

if __name__ == "__main__":
    x = np.array([1, 2, 3, 4, 5])
    y = np.array([130, 260, 390, 420, 550])

    rng = np.random.default_rng(2898)  # the same draws on every run
    rows = rng.integers(5, size=5)  # five numbers, each from 0 to 4
    new_slope, intercept = np.polyfit(x[rows], y[rows], 1)

    print("Houses drawn:", rows)
    print("Their areas:", x[rows])
    print("Their prices:", y[rows])
    print(f"Slope of this resample: {new_slope:.1f}")
