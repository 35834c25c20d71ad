"""Stop as soon as the cost changes by less than 0.01%."""

from snippets.houses import areas, prices
from snippets.one_feature import cost, descend

if __name__ == "__main__":
    theta0, theta1 = 5000.0, 1000.0
    steps, change = 0, 1.0
    while change >= 0.0001:
        before = cost(theta0, theta1, areas, prices)
        theta0, theta1 = descend(theta0, theta1, areas, prices, 0.001, steps=1)
        change = 1 - cost(theta0, theta1, areas, prices) / before
        steps += 1
    off = theta0 - 9500 / 3
    print(f"Stopped at step {steps:,}, with θ0 still {off:.0f} off")
