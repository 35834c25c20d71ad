"""Five houses: the interval for the mean, and the one for a single house."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.beyond.intervals import margins
from snippets.data.five_houses import five_areas, five_prices
from snippets.drawing import DATA, MUTED, PREDICTION, canvas, label

if __name__ == "__main__":
    slope, intercept = np.polyfit(five_areas, five_prices, 1)
    grid = np.linspace(0.8, 5.2, 23)
    h = intercept + slope * grid
    for_mean, for_one = margins(five_areas, five_prices, grid)
    ax = canvas("area (1,000 ft²)", "price (1,000 dollars)")
    low, high = h - for_mean, h + for_mean
    ax.fill_between(grid, low, high, color=PREDICTION, alpha=0.25, lw=0)
    ax.plot(grid, h, color=PREDICTION)
    ax.plot(grid, h + for_one, "--", grid, h - for_one, "--", color=MUTED)
    ax.plot(five_areas, five_prices, "o", color=DATA)
    label(ax, "prediction interval: one house", 4.45, 605, MUTED, "nw")
    label(ax, "confidence interval: the mean", 2.3, 90, PREDICTION)
    ax.plot([2.3, 2.3], [90, 250], ":", color=MUTED, linewidth=0.8)
    ax.set(xticks=five_areas)
    plt.show()
