"""Two neurons, set by hand, make a V."""

import numpy as np

if __name__ == "__main__":
    x = np.array([0, 1, 2, 3, 4])
    a1 = np.maximum(0, x - 2)
    a2 = np.maximum(0, -x + 2)
    h = 1 + 3 * a1 + 2 * a2
    print(f"h = {h}")
