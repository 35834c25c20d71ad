"""A sketch: a price's distance from the mean, split at the line."""

import matplotlib.pyplot as plt

from snippets.drawing import DATA, MUTED, PREDICTION, RESIDUAL, canvas, label

if __name__ == "__main__":
    ax = canvas("a house's area", "a house's price", height=3)
    ax.plot([0, 10], [2, 2], "--", color=MUTED, linewidth=1)
    ax.plot([0, 10], [0.8, 6.8], color=PREDICTION, linewidth=1)
    ax.vlines(6.5, 2, 4.7, PREDICTION, linewidth=4)
    ax.vlines(6.5, 4.7, 8, RESIDUAL, linewidth=4)
    ax.vlines(6.2, 2, 8, DATA, linewidth=4)
    ax.plot(6.35, 8.2, "o", color=DATA, markersize=9)
    label(ax, "one house", 6.35, 8.4, DATA, "n")
    label(ax, "total gap", 6.2, 6.2, DATA, "w")
    label(ax, "left over", 6.5, 7.1, RESIDUAL)
    label(ax, "explained part", 6.5, 3.2, PREDICTION)
    label(ax, "mean price", 10, 2, MUTED, "sw")
    label(ax, "the line", 3.8, 3.1, PREDICTION, "nw")
    ax.set(xticks=[], yticks=[], ylim=(0, 10))
    plt.show()
