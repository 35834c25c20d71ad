"""Six students, a straight line through them, and the logistic curve."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.beyond.logistic import logistic_gradient, sigmoid
from snippets.drawing import DATA, MUTED, PREDICTION, canvas, label
from snippets.with_numpy import add_ones

if __name__ == "__main__":
    hours, y = np.arange(1, 7), np.array([0, 0, 1, 0, 1, 1])
    theta = np.zeros(2)
    for _ in range(5000):
        theta = theta - 0.5 * logistic_gradient(theta, add_ones(hours), y)
    grid = np.linspace(0, 8, 60)
    line = np.polyval(np.polyfit(hours, y, 1), grid)
    ax = canvas("hours of study", "probability of a pass")
    ax.plot(grid, line, "--", color=MUTED)
    ax.plot(grid, sigmoid(add_ones(grid) @ theta), color=PREDICTION)
    ax.plot(hours, y, "o", color=DATA)
    label(ax, "straight line", 7.3, 1.33, MUTED, "w")
    label(ax, "logistic curve", 6.9, 0.95, PREDICTION, "s")
    ax.set(yticks=[0, 0.5, 1])
    plt.show()
