"""How far 10,000 steps ended from the exact answer."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.drawing import INK, STEP, label
from snippets.houses import areas, prices
from snippets.sketches.houses import draw_contours
from snippets.with_numpy import add_ones, descend

if __name__ == "__main__":
    X, y, start = add_ones(areas), np.array(prices), np.array([5000, 1000])
    exact = np.linalg.solve(X.T @ X, X.T @ y)
    path = [start]
    for _ in range(10):
        path.append(descend(path[-1], X, y, alpha=0.001, steps=1000))
    ours = path[-1]
    ax = draw_contours(spacing=60)
    ax.plot(*np.transpose(path), "o-", color=STEP, markersize=4)
    ax.set(xlim=(3050, 3850), ylim=(1031, 1056))
    label(ax, "after 10,000 steps", ours[0], ours[1], STEP, "sw")
    label(ax, "the exact answer", exact[0], exact[1], INK, "ne")
    plt.show()
