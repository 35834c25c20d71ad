"""A line above every house has only positive residuals."""

import matplotlib.pyplot as plt

from snippets.drawing import RESIDUAL, label
from snippets.houses import areas, prices
from snippets.one_feature import predict
from snippets.sketches.houses import draw_houses, draw_line

if __name__ == "__main__":
    ax = draw_houses()
    draw_line(ax, 9000, 1200)
    ax.set_ylim(0, 85000)
    for x, y in zip(areas, prices):
        h = predict(9000, 1200, x)
        ax.vlines(x, y, h, color=RESIDUAL)
        label(ax, f"{h - y:+,}", x, (h + 3 * y) / 4, RESIDUAL, "e")
    plt.show()
