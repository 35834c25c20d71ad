"""Standardise, and stop when the gradient is negligible."""

import numpy as np

from snippets.houses import areas, prices

if __name__ == "__main__":
    x, y = np.array(areas), np.array(prices)
    z = (x - x.mean()) / x.std()
    theta0, theta1 = 0.0, 0.0
    for _ in range(10_000):
        r = theta0 + theta1 * z - y
        grad0, grad1 = r.mean(), (r * z).mean()
        if abs(grad0) + abs(grad1) < 0.000001:
            break
        theta0, theta1 = theta0 - 0.1 * grad0, theta1 - 0.1 * grad1
    slope = theta1 / x.std()  # back to the original units
    intercept = theta0 - slope * x.mean()
    print(f"θ = ({intercept:.2f}, {slope:.2f})")
