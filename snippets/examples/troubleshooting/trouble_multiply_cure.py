"""Multiply an array in place of a list."""

import numpy as np

if __name__ == "__main__":
    areas = np.array([30, 50, 10])
    in_m2 = 3.3 * areas
    print(in_m2)
