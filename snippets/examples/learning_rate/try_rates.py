"""Try four learning rates for five steps each, and plot the cost."""

import matplotlib.pyplot as plt

from snippets.houses import areas, prices
from snippets.one_feature import cost, descend

if __name__ == "__main__":
    for alpha in [0.0001, 0.0003, 0.001, 0.003]:
        costs = []
        for steps in range(6):
            theta0, theta1 = descend(0, 0, areas, prices, alpha, steps)
            costs.append(cost(theta0, theta1, areas, prices) / 1_000_000)
        plt.plot(costs, marker="o", label=f"α = {alpha}")
    plt.ylim(0, 1500)
    plt.xlabel("steps taken")
    plt.ylabel("cost (millions)")
    plt.legend()
    plt.show()
