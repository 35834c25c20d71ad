"""The numbers that the lesson on momentum quotes."""

import numpy as np

from snippets.beyond.momentum import descend_with_momentum
from snippets.houses import areas, prices
from snippets.with_numpy import add_ones, gradient

X, y, guess = add_ones(areas), np.array(prices), np.array([5000, 1000])


def arrival(alpha: float, beta: float, steps: int) -> int:
    """Return the step from which both parameters stay within 1."""
    theta, velocity, last_outside = guess, np.zeros(2), 0
    for step in range(1, steps):
        velocity = beta * velocity + gradient(theta, X, y)
        theta = theta - alpha * velocity
        if abs(theta - [9500 / 3, 1050]).max() >= 1:
            last_outside = step
    return last_outside + 1


if __name__ == "__main__":
    first = descend_with_momentum(guess, X, y, 0.001, 0.9, 1)
    second = descend_with_momentum(guess, X, y, 0.001, 0.9, 2)
    g1, g2 = gradient(guess, X, y), gradient(first, X, y)
    v2 = 0.9 * g1 + g2
    plain = arrival(0.001, 0, 35_000)
    steps = [arrival(0.001, beta, 5000) for beta in (0.9, 0.97, 0.99)]
    flat, steep = np.linalg.eigvalsh(X.T @ X / len(X))
    limit, raised_limit = 2 / steep, 1.9 * 2 / steep
    adam_v, adam_s = 0.1 * g1, 0.001 * g1**2
    sizes = abs(g1)
    condition, root = steep / flat, np.sqrt(steep / flat)
    best_alpha = 4 / (np.sqrt(steep) + np.sqrt(flat)) ** 2
    best_beta = ((root - 1) / (root + 1)) ** 2
    fewest = arrival(best_alpha, best_beta, 2000)
    # The question: gradients of 8, 8 and -8, with a beta of 0.5.
    asked, unfaded = 0.5 * (0.5 * 8 + 8) - 8, 8 + 8 - 8
