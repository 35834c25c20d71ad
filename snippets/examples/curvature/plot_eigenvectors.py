"""An error, split into a part across a valley and a part along it."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.drawing import INK, MUTED, STEP, label
from snippets.sketches.houses import draw_arrow, draw_map, draw_ring

if __name__ == "__main__":
    across, along = np.array([1, 4]), np.array([4, -1])
    angles = np.linspace(0, 2 * np.pi, 121)
    ring = np.outer(across, np.sin(angles)) / np.sqrt(9)
    ring = ring + np.outer(along, np.cos(angles)) / np.sqrt(0.5)
    ax = draw_map("intercept's error", "slope's error")
    for size in (0.4, 0.8, 1.2, 1.6):
        draw_ring(ax, size * ring)
        ax.plot(*(size * ring), color=MUTED, lw=0.8, zorder=1)
    draw_arrow(ax, (0, 0), across)
    draw_arrow(ax, (0, 0), along)
    ax.plot([1, 5, 4], [4, 3, -1], ":", color=MUTED)
    ax.plot(5, 3, "o", color=INK)
    ax.plot(0, 0, "+", color=INK, markersize=9)
    label(ax, "across: (1, 4)", 1, 4, STEP, "w")
    label(ax, "(5, 3)", 5, 3, INK, "e")
    # These two names stand clear of the rings, on thin pointers.
    ax.plot([0, -1.5], [0, -2.6], color=INK, lw=0.5)
    label(ax, "the minimum", -1.5, -2.6, INK, "s")
    ax.plot([4, 4], [-1, -3.3], color=STEP, lw=0.5)
    label(ax, "along: (4, −1)", 4, -3.3, STEP, "s")
    ax.set(xlim=(-6, 8), ylim=(-4.8, 5), aspect=1)
    plt.show()
