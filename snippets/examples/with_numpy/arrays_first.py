"""Arithmetic on an array reaches every number in it."""

import numpy as np

if __name__ == "__main__":
    x = np.array([30, 50, 10])  # areas
    y = np.array([34000, 56000, 14000])  # prices
    h = 5000 + 1000 * x
    r = h - y
    print(f"h = {h}")
    print(f"r = {r}")
