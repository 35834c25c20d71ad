"""Predict every house at once, from one feature or from two."""

import numpy as np

from snippets.with_numpy import add_ones, predict

if __name__ == "__main__":
    X = add_ones([[30], [50], [10]])
    h = predict(np.array([5000, 1000]), X)
    print(f"Area alone: {h}")
    X = add_ones([[30, 20], [50, 5], [10, 10]])
    with_age = predict(np.array([5000, 1000, -200]), X)
    print(f"Area and age: {with_age}")
