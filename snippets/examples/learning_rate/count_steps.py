"""Count the steps until both parameters are within 1 of the answer."""

from snippets.houses import areas, prices
from snippets.one_feature import descend

if __name__ == "__main__":
    theta0, theta1 = 5000.0, 1000.0
    steps = 0
    while abs(theta0 - 9500 / 3) >= 1 or abs(theta1 - 1050) >= 1:
        theta0, theta1 = descend(theta0, theta1, areas, prices, 0.001, 1)
        steps += 1
    print(f"Steps until both are within 1: {steps:,}")
