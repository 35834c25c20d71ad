"""Linear regression with NumPy: the loops become matrix products."""

import numpy as np
from numpy.typing import ArrayLike

from snippets.common.arrays import as_arrays, check_independent
from snippets.common.scaling import standardise, unscale


def add_ones(X: ArrayLike) -> np.ndarray:
    """Return X as floats, with a first column of ones for the intercept."""
    X = np.asarray(X, dtype=float)
    return np.column_stack([np.ones(len(X)), X])


def predict(theta: np.ndarray, X: np.ndarray) -> np.ndarray:
    """Return a prediction for each row of X, which has its ones column."""
    return X @ theta


def residuals(theta: np.ndarray, X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Return prediction minus target, one number for each row."""
    h = predict(theta, X).astype(float)  # integers could overflow
    if h.shape != np.shape(y):  # NumPy would broadcast without a word
        raise ValueError(f"y has shape {np.shape(y)}, not {h.shape}.")
    return h - y


def cost(theta: np.ndarray, X: np.ndarray, y: np.ndarray) -> float:
    """Return J, half the mean of the squared residuals."""
    m = len(y)
    r = residuals(theta, X, y)
    return float(r @ r) / (2 * m)


def gradient(theta: np.ndarray, X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Return how fast J grows with each parameter."""
    m = len(y)
    r = residuals(theta, X, y)
    return X.T @ r / m  # (d + 1, m) @ (m,) -> (d + 1,)


def descend(
    theta: np.ndarray, X: np.ndarray, y: np.ndarray, alpha: float, steps: int
) -> np.ndarray:
    """Return the parameters after a fixed number of steps downhill."""
    for _ in range(steps):
        theta = theta - alpha * gradient(theta, X, y)
    return theta


def converge(
    X: np.ndarray, y: np.ndarray, alpha: float, max_steps: int = 100_000
) -> np.ndarray:
    """Descend from zero until the gradient is negligible beside y."""
    theta = np.zeros(X.shape[1])
    negligible = 1e-12 * abs(y).max()
    for _ in range(max_steps):
        grad = gradient(theta, X, y)
        if abs(grad).max() <= negligible:
            return theta
        theta = theta - alpha * grad
    raise ArithmeticError(
        f"The descent did not converge in {max_steps:,} steps. "
        "Is one feature nearly a mix of the others?"
    )


def fit(X: ArrayLike, y: ArrayLike) -> np.ndarray:
    """Return the best parameters, intercept first, in the data's units."""
    X, y = as_arrays(X, y)
    Z, means, stds = standardise(X)
    # A descent would crawl along a flatter valley, and seem to have arrived.
    check_independent(Z, means / stds, limit=1e-3)
    # With d standardised features, a learning rate of 1/d is stable.
    theta = converge(add_ones(Z), y - y.mean(), alpha=1 / len(means))
    theta[0] += y.mean()
    return unscale(theta, means, stds)
