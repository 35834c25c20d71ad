"""The slopes that luck gives the five houses: a dot for each order."""

from itertools import permutations

import matplotlib.pyplot as plt
import numpy as np

from snippets.data.five_houses import five_areas, five_prices
from snippets.drawing import MUTED, PREDICTION, canvas, label

if __name__ == "__main__":
    ax = canvas("slope after shuffling", "number of orders")
    piles: dict[int, int] = {}
    for prices in permutations(five_prices):
        slope, intercept = np.polyfit(five_areas, prices, 1).round(6)
        if abs(slope) >= 100:
            ax.plot(slope, 1, "o", color=PREDICTION, markersize=6)
            ax.vlines(slope, 1, 20, PREDICTION, linewidth=0.8)
        else:
            place = 22 * round(slope / 22)
            piles[place] = piles.get(place, 0) + 1
            ax.plot(place, piles[place], "o", color=MUTED, markersize=4.5)
    label(ax, "real order", 100, 20, PREDICTION, "n")
    label(ax, "reversed order", -100, 20, PREDICTION, "n")
    ax.set(xlim=(-140, 140), ylim=(0, 24), yticks=[0, 10, 20])
    ax.grid(False)
    plt.show()
