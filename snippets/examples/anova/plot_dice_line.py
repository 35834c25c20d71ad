"""The five prices against a roll of a die, which tilts the line by luck."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.data.five_houses import five_prices
from snippets.drawing import DATA, MUTED, PREDICTION, canvas, label

if __name__ == "__main__":
    rolls = np.array([2, 4, 5, 1, 6])
    slope, intercept = np.polyfit(rolls, five_prices, 1)
    r2 = np.corrcoef(rolls, five_prices)[0, 1] ** 2
    ends = np.array([0.5, 6.5])
    ax = canvas("roll of the die", "price (1,000 dollars)", height=3)
    ax.plot(ends, [350, 350], "--", color=MUTED, linewidth=1)
    ax.plot(ends, intercept + slope * ends, color=PREDICTION)
    ax.plot(rolls, five_prices, "o", color=DATA)
    label(ax, "mean price", 6.5, 350, MUTED, "sw")
    label(ax, "the line", 1.4, intercept + slope * 1.4, PREDICTION, "se")
    ax.set(xticks=range(1, 7), ylim=(50, 620))
    ax.grid(False)
    plt.show()
