"""The cost after each step."""

import matplotlib.pyplot as plt

from snippets.houses import areas, prices
from snippets.one_feature import cost, descend

if __name__ == "__main__":
    theta0, theta1 = 5000.0, 1000.0
    costs = []
    for _ in range(10000):
        costs.append(cost(theta0, theta1, areas, prices))
        theta0, theta1 = descend(theta0, theta1, areas, prices, 0.001, 1)
    plt.plot(costs)
    plt.xlabel("steps taken")
    plt.ylabel("cost J")
    plt.show()
