"""How SST is shared out by luck alone, and by the real area."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.data.five_houses import five_areas, five_prices
from snippets.drawing import INK, PAPER, PREDICTION, RESIDUAL, canvas, label

if __name__ == "__main__":
    r2 = np.corrcoef(five_areas, five_prices)[0, 1] ** 2
    ax = canvas("part of SST (%)", "", height=2.8)
    bars = [("a useless feature", 25, 1.6), ("the real area", 100 * r2, 0)]
    for name, explained, y in bars:
        ax.barh(y, explained, 0.5, color=PREDICTION)
        ax.barh(y, 100 - explained, 0.5, explained, color=RESIDUAL)
        label(ax, name, -2, y + 0.2, INK, "ne")
        label(ax, "explained part", -2, y - 0.2, PREDICTION, "se")
        label(ax, "left over", 102, y - 0.2, RESIDUAL, "sw")
    ax.vlines([25, 50, 75], 1.35, 1.85, PAPER, linewidth=2)
    ax.set(xlim=(-2, 102), ylim=(-0.8, 2.4))
    ax.set(xticks=[0, 25, 50, 75, 100], yticks=[])
    ax.grid(False)
    plt.show()
