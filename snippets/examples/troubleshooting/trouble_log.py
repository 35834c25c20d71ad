"""Take the logarithm of a zero, then leave its row out."""

import numpy as np

if __name__ == "__main__":
    prices = np.array([100.0, 0.0, 10.0])
    with np.errstate(divide="ignore"):  # hide the warning
        wrong = np.log(prices)
    right = np.log(prices[prices > 0])
    print(f"Wrong: {wrong.round(2)}")
    print(f"Right: {right.round(2)}")
