"""Predict yes or no: the line, squeezed into a probability."""

import numpy as np


def sigmoid(z: np.ndarray | float) -> np.ndarray:
    """Squeeze any number into a probability, between 0 and 1."""
    return 1 / (1 + np.exp(-z))


def logistic_gradient(
    theta: np.ndarray, X: np.ndarray, y: np.ndarray
) -> np.ndarray:
    """Return the gradient of logistic regression's cost."""
    r = sigmoid(X @ theta) - y
    return X.T @ r / len(y)
