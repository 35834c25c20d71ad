"""The gradient of a line that is too high, on contours with equal scales."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.drawing import INK, MUTED, PREDICTION, STEP, label
from snippets.houses import areas, prices
from snippets.one_feature import cost, gradient
from snippets.sketches.houses import draw_arrow, draw_map

if __name__ == "__main__":
    ax = draw_map()
    ax.set(aspect=1, xticks=[3000, 3500, 4000], yticks=[800, 1000, 1200, 1400])
    xs, ys = np.linspace(2900, 4300, 15), np.linspace(700, 1550, 86)
    J = [[cost(x, y, areas, prices) for x in xs] for y in ys]
    levels = [2e6, 2e7, 6e7]
    ax.contour(xs, ys, J, levels, colors=MUTED, linewidths=0.5)
    line = np.array([4000, 1200])
    tip = line + np.array(gradient(4000, 1200, areas, prices)) / 800
    draw_arrow(ax, line, tip)
    ax.plot(*line, "o", color=PREDICTION)
    label(ax, "∇J: the cost rises", tip[0], tip[1], STEP, "w")
    slope, intercept = np.polyfit(areas, prices, 1)
    ax.plot(intercept, slope, "o", color=INK)
    label(ax, "the minimum", intercept, slope, INK)
    plt.show()
