"""The valley with both axes to one scale, and its two directions."""

import matplotlib.pyplot as plt

from snippets.drawing import INK, PREDICTION, STEP, label
from snippets.sketches.houses import contour, draw_arrow, draw_map

if __name__ == "__main__":
    ax = draw_map()
    plt.gcf().set_figheight(2.8)
    for radius in (6000, 14000, 22000, 30000):
        ax.fill(*contour(radius), color=PREDICTION, alpha=0.06, linewidth=0)
    ax.fill(*contour(880), color=PREDICTION, alpha=0.45, linewidth=0)
    ax.plot(9500 / 3, 1050, "+", color=INK, markersize=9)
    ax.plot(5000, 1000, "o", color=INK)
    label(ax, "the start", 5000, 1000, INK, "s")
    label(ax, "the exact answer", 3300, 1000, INK, "sw")
    ax.plot(5000, 1500, "o", color=STEP)
    label(ax, "a steeper line", 4900, 1520, INK, "n")
    draw_arrow(ax, (5000, 1000), (5000, 1450))
    label(ax, "across: steep", 5000, 1400, STEP, "w")
    draw_arrow(ax, (5000, 1000), (3280, 1047))
    label(ax, "along: nearly flat", 3700, 1030, STEP, "n")
    ax.set(xlim=(1100, 5600), ylim=(100, 2000), aspect=1)
    plt.show()
