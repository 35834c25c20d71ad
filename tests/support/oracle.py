"""Least squares in exact fractions: the tests' source of truth."""

from fractions import Fraction

import numpy as np


def exact_fit(X, y):
    """Return the parameters, intercept first, of data of full rank."""
    table = [[1, *row, target] for row, target in zip(X, y, strict=True)]
    A = np.array([[Fraction(float(value)) for value in row] for row in table])
    equations = A[:, :-1].T @ A  # the normal equations, with their right side
    for i in range(len(equations)):  # Gauss-Jordan elimination
        equations[i] /= equations[i, i]
        for j in range(len(equations)):
            if j != i:
                equations[j] -= equations[j, i] * equations[i]
    return list(equations[:, -1])


def exact_predictions(theta, X):
    """Return what theta predicts for each row, rounded once at the end."""
    first, *slopes = (Fraction(t) for t in theta)
    return [
        float(first + sum(t * Fraction(float(x)) for t, x in zip(slopes, row)))
        for row in X
    ]
