"""A neural network with one input and one hidden layer."""

import numpy as np

from snippets.beyond.minibatch import batches, train


def neurons(theta: np.ndarray, x: np.ndarray) -> np.ndarray:
    """Return the learnt features: a column for each neuron."""
    _, w, b = theta[1:].reshape(3, -1)
    return np.maximum(0, np.outer(x, w) + b)


def network(theta: np.ndarray, x: np.ndarray) -> np.ndarray:
    """Return the predictions: a linear model of the learnt features."""
    v, _, _ = theta[1:].reshape(3, -1)
    return theta[0] + neurons(theta, x) @ v


def network_gradient(
    theta: np.ndarray, x: np.ndarray, y: np.ndarray
) -> np.ndarray:
    """Return how fast J grows with the intercept, and each v, w and b."""
    m, v = len(y), theta[1:].reshape(3, -1)[0]
    A = neurons(theta, x)  # (rows, neurons)
    r = network(theta, x) - y
    # The last layer is linear regression: residual times feature.
    grad_v = A.T @ r / m
    # 1. Each neuron takes a share of the residual, in proportion to its v.
    shares = np.outer(r, v)
    # 2. A neuron that was off had no effect, so it takes none.
    delta = shares * (A > 0)
    # 3. The same rule again, with delta as the neuron's residual.
    grad_w = delta.T @ x / m
    grad_b = delta.mean(axis=0)
    return np.concatenate([[r.mean()], grad_v, grad_w, grad_b])


def train_network(x: np.ndarray, y: np.ndarray, seed: int) -> np.ndarray:
    """Return the parameters of eight neurons, for standardised x and y."""
    theta = np.random.default_rng(seed).normal(0, 0.5, 1 + 3 * 8)
    schedule = batches(len(y), size=20, epochs=200, seed=seed)
    return train(network_gradient, theta, x, y, 0.05, schedule)
