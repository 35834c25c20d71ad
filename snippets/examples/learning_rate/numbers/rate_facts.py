"""The numbers that the lessons on the learning rate and curvature quote."""

import numpy as np

from snippets.houses import M2_PER_PYEONG, areas, prices
from snippets.with_numpy import add_ones, descend

if __name__ == "__main__":
    X, y = add_ones(areas), np.array(prices)
    H, best = X.T @ X / len(X), np.linalg.solve(X.T @ X, X.T @ y)
    c = H[1, 1]
    factors = [1 - alpha * c for alpha in (0.0001, 0.001, 0.002)]
    flat, steep = np.linalg.eigvalsh(H)
    slow, fast = 1 - 0.001 * flat, 1 - 0.001 * steep
    limit, condition, left = 2 / steep, steep / flat, slow**10000

    path = [np.array([5000, 1000])]
    for _ in range(5):
        path.append(descend(path[-1], X, y, alpha=0.001, steps=2000))
    gaps = np.array(path)[:, 0] - best[0]
    ratios = gaps[1:] / gaps[:-1]
    first_error = gaps[0]
    last_error = first_error * left
    at_edge = np.ceil(np.log(first_error) / -np.log(1 - 0.0017 * flat))

    M = add_ones(np.array(areas) * M2_PER_PYEONG)
    limit_m2 = 2 / np.linalg.eigvalsh(M.T @ M / len(M))[-1]
    once, twice = 80 * (1 - 1.5), 80 * (1 - 1.5) ** 2
    halved_once, halved_thrice = 800 / 2, 800 / 2**3
