"""Descend with lists."""

from snippets.houses import areas, prices

if __name__ == "__main__":
    theta = [5000.0, 1000.0]  # the intercept and the slope
    alpha = 0.001
    m = len(prices)
    for _ in range(10_000):
        grad = [0.0, 0.0]
        for area, price in zip(areas, prices):
            residual = theta[0] + theta[1] * area - price
            grad[0] += residual / m
            grad[1] += residual * area / m
        theta[0] -= alpha * grad[0]
        theta[1] -= alpha * grad[1]
    print(f"θ = ({theta[0]:.2f}, {theta[1]:.2f})")
