"""A dot product, by a loop and by the @ sign."""

import numpy as np

if __name__ == "__main__":
    counts = np.array([2, 3, 1])
    each = np.array([4, 1, 5])
    total = 0
    for i in range(3):
        total += counts[i] * each[i]
    print(f"With a loop: {total}")
    print(f"With the @ sign: {counts @ each}")
