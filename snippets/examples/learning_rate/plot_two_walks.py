"""The ground from the side: across the valley, and along its floor."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.drawing import INK, RESIDUAL, STEP, canvas, label
from snippets.houses import areas, prices
from snippets.one_feature import cost

if __name__ == "__main__":
    ax = canvas("slope θ₁", "cost (millions)", height=3)
    slopes = np.linspace(470, 1530, 54)
    across = [cost(5000, slope, areas, prices) / 1e6 for slope in slopes]
    ax.plot(slopes, across, color=RESIDUAL)
    ax.plot(1000, 0.5, "o", color=INK)
    label(ax, "the start", 1000, 0, INK, "s")
    steeper = cost(5000, 1500, areas, prices) / 1e6
    ax.plot(1500, steeper, "o", color=STEP)
    label(ax, "a steeper line", 1500, steeper, INK, "w")
    label(ax, "Across the valley", 1000, 175, RESIDUAL, "n")
    ax.set(xlim=(-200, 2200), ylim=(-30, 200))

    ax = canvas("intercept θ₀", "cost (millions)", height=3)
    walk = np.linspace([5000, 1000], [9500 / 3, 1050], 20)
    along = [cost(a, b, areas, prices) / 1e6 for a, b in walk]
    ax.plot(walk[:, 0], along, color=RESIDUAL)
    ax.plot(5000, along[0], "o", color=INK)
    label(ax, "the start", 5000, 0, INK, "s")
    ax.plot(9500 / 3, along[-1], "+", color=INK, markersize=9)
    label(ax, "the exact answer", 3000, 0, INK, "se")
    label(ax, "Along the floor", 4100, 175, RESIDUAL, "n")
    ax.set(xlim=(2900, 5300), ylim=(-30, 200))
    plt.show()
