"""Descend with arrays, for ten times as long."""

import numpy as np

from snippets.houses import areas, prices

if __name__ == "__main__":
    x, y = np.array(areas), np.array(prices)
    theta = [5000.0, 1000.0]
    alpha = 0.001
    for _ in range(100_000):  # ten times as many
        residuals = theta[0] + theta[1] * x - y
        theta[0] -= alpha * np.mean(residuals)
        theta[1] -= alpha * np.mean(residuals * x)
    print(f"θ = ({theta[0]:.2f}, {theta[1]:.2f})")
