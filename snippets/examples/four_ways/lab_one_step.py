"""Reach the libraries' answer in one step."""

import numpy as np

from snippets.houses import areas, prices

if __name__ == "__main__":
    # 1. Standardise
    x, y = np.array(areas), np.array(prices)
    mean, std = np.mean(x), np.std(x)
    z = (x - mean) / std
    # 2. Take one step
    a, b = 5000.0, 1000.0
    alpha = 1
    residuals = a + b * z - y
    a -= alpha * np.mean(residuals)
    b -= alpha * np.mean(residuals * z)
    # 3. Convert back
    theta = [a - b * mean / std, b / std]
    print(f"θ = ({theta[0]:.2f}, {theta[1]:.2f})")
