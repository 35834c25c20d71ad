"""SST as a bar of four slices, and how much of it a feature explains."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.data.five_houses import five_areas, five_prices
from snippets.drawing import INK, PAPER, PREDICTION, RESIDUAL, canvas, label

if __name__ == "__main__":
    r2 = np.corrcoef(five_areas, five_prices)[0, 1] ** 2
    ax = canvas("part of SST (%)", "", height=2.8)
    bars = [("a useless feature", 25, 1.6), ("the real area", 100 * r2, 0)]
    for name, explained, y in bars:
        rest = (100 - explained) / 3
        ax.barh(y, explained, 0.5, color=PREDICTION, edgecolor=PAPER)
        for start in explained + rest * np.arange(3):
            ax.barh(y, rest, 0.5, start, color=RESIDUAL, edgecolor=PAPER)
        label(ax, name, -2, y + 0.2, INK, "ne")
        label(ax, "its slice", -2, y - 0.2, PREDICTION, "se")
        label(ax, "three left-over slices", 102, y - 0.2, RESIDUAL, "sw")
    ax.set(xlim=(-2, 102), ylim=(-0.8, 2.4))
    ax.set(xticks=[0, 25, 50, 75, 100], yticks=[])
    ax.grid(False)
    plt.show()
