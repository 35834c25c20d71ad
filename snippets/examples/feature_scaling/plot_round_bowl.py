"""After standardising, the contours are circles."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.drawing import INK, STEP, label
from snippets.houses import areas, prices
from snippets.sketches.houses import draw_arrow, draw_map, draw_ring

if __name__ == "__main__":
    ax = draw_map("intercept a", "slope b")
    std = np.std(areas)
    best = np.array([np.mean(prices), np.polyfit(areas, prices, 1)[0] * std])
    start = np.zeros(2)
    angles = np.linspace(0, 2 * np.pi, 81)
    circle = np.array([np.cos(angles), np.sin(angles)])
    for radius in range(9000, 45001, 9000):
        draw_ring(ax, best[:, None] + radius * circle)
    ax.plot(*best, "+", color=INK, markersize=9)
    ax.plot(*start, "o", color=STEP)
    draw_arrow(ax, start, best)
    label(ax, "the start", start[0], start[1], STEP, "s")
    label(ax, "one step", best[0] / 2, best[1] / 2, STEP, "nw")
    ax.set_aspect(1, adjustable="datalim")
    ax.locator_params(nbins=4)
    plt.show()
