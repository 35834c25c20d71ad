"""The same learning rate, with the areas in two units."""

import matplotlib.pyplot as plt

from snippets.drawing import RESIDUAL, STEP, canvas, label, log_axis
from snippets.houses import M2_PER_PYEONG, areas, prices
from snippets.one_feature import cost, descend

if __name__ == "__main__":
    ax = canvas("steps taken", "cost J")
    for name, unit, colour in [
        ("areas in pyeong", 1, STEP),
        ("areas in m²", M2_PER_PYEONG, RESIDUAL),
    ]:
        xs = [area * unit for area in areas]
        costs = []
        for steps in range(6):
            theta = descend(5000, 1000 / unit, xs, prices, 0.001, steps)
            costs.append(cost(theta[0], theta[1], xs, prices))
        ax.plot(costs, "o-", color=colour)
        label(ax, name, 4, costs[4], colour, "nw")
    log_axis(ax, "y")
    plt.show()
