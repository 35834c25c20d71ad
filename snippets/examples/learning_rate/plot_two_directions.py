"""The valley with both axes to one scale, and its two directions."""

import matplotlib.pyplot as plt

from snippets.drawing import INK, PREDICTION, STEP, label
from snippets.sketches.houses import contour, draw_arrow, draw_map

if __name__ == "__main__":
    ax = draw_map()
    plt.gcf().set_figheight(2.8)
    ax.fill(*contour(880), color=PREDICTION, alpha=0.45, linewidth=0)
    ax.plot(9500 / 3, 1050, "+", color=INK, markersize=9)
    ax.plot(5000, 1000, "o", color=INK)
    label(ax, "the start", 5000, 1000, INK, "s")
    draw_arrow(ax, (2000, 1150), (2015, 1750))
    label(ax, "across: steep", 2015, 1700, STEP)
    draw_arrow(ax, (3200, 819), (2000, 850))
    label(ax, "along: nearly flat", 2600, 800, STEP, "s")
    ax.set(xlim=(1100, 5600), ylim=(100, 2000), aspect=1)
    plt.show()
