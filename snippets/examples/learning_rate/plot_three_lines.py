"""The start, the exact answer and a steeper line, through the houses."""

import matplotlib.pyplot as plt

from snippets.drawing import INK, PREDICTION, STEP, label
from snippets.houses import areas, prices
from snippets.one_feature import cost
from snippets.sketches.houses import draw_houses

if __name__ == "__main__":
    ax = draw_houses()
    lines = [(5000, 1000), (9500 / 3, 1050), (5000, 1500)]
    styles = [(PREDICTION, "-"), (INK, "--"), (STEP, "-")]
    millions = []
    for (theta0, theta1), (colour, dashes) in zip(lines, styles):
        heights = [theta0, theta0 + theta1 * 60]
        ax.plot([0, 60], heights, dashes, color=colour, linewidth=1.3)
        millions.append(cost(theta0, theta1, areas, prices) / 1_000_000)
    label(ax, "the start", 17, 21000, PREDICTION, "se")
    label(ax, "the exact answer (dashed)", 31, 35000, INK, "se")
    label(ax, "a steeper line", 42, 68000, STEP, "nw")
    ax.set_ylim(0, 100_000)
    plt.show()
