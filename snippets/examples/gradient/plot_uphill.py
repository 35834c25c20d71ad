"""The gradient at our guess, on contours drawn with equal scales."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.drawing import MUTED, PREDICTION, STEP, label
from snippets.houses import areas, prices
from snippets.one_feature import cost, gradient
from snippets.sketches.houses import draw_arrow, draw_map

if __name__ == "__main__":
    ax = draw_map()
    ax.set(aspect=1, xticks=[4996, 5000, 5004])
    xs, ys = np.linspace(4994, 5006, 9), np.linspace(995, 1003, 33)
    J = [[cost(x, y, areas, prices) for x in xs] for y in ys]
    levels = np.arange(496000, 530000, 4000)
    lines = ax.contour(xs, ys, J, levels, colors=MUTED, linewidths=0.5)
    ax.clabel(lines, fmt="J = %d", manual=[(4996, 999.7), (4996, 996.8)])
    guess = np.array([5000, 1000])
    tip = guess + np.array(gradient(5000, 1000, areas, prices)) / 1000
    draw_arrow(ax, guess, tip)
    ax.plot(*guess, "o", color=PREDICTION)
    label(ax, "our guess", 5000, 1000, PREDICTION, "ne")
    label(ax, "∇J: the cost rises", tip[0], tip[1], STEP)
    plt.show()
