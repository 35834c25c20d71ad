"""The valley with both axes to one scale, and its two directions."""

import matplotlib.pyplot as plt

from snippets.drawing import INK, PREDICTION, STEP, label
from snippets.sketches.houses import contour, draw_arrow, draw_map

if __name__ == "__main__":
    ax = draw_map()
    plt.gcf().set_figheight(2.8)
    for radius in (2500, 8000, 15000, 23000):
        ax.fill(*contour(radius), color=PREDICTION, alpha=0.1, linewidth=0)
    label(ax, "high ground", 2100, 1750, INK)
    label(ax, "high ground", 2100, 380, INK)
    ax.plot(9500 / 3, 1050, "+", color=INK, markersize=9)
    ax.plot(5000, 1000, "o", color=INK)
    label(ax, "the start", 5000, 1000, INK, "se")
    label(ax, "the exact answer", 3167, 1000, INK, "s")
    ax.plot(5000, 1500, "o", color=STEP)
    label(ax, "a steeper line", 5000, 1520, INK, "n")
    draw_arrow(ax, (5000, 1000), (5000, 1450))
    label(ax, "up a wall", 5000, 1250, STEP)
    draw_arrow(ax, (5000, 1000), (3280, 1047))
    label(ax, "along the floor", 4050, 1030, STEP, "n")
    ax.set(xlim=(2000, 6200), ylim=(100, 2000), aspect=1)
    plt.show()
