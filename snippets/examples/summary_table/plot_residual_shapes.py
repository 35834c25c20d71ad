"""Invented residual plots: a healthy one, and one that bends and widens."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.drawing import MUTED, RESIDUAL, canvas

if __name__ == "__main__":
    h = np.linspace(0, 1, 90)
    luck = np.random.default_rng(3).normal(size=90)
    bend = 14 * (h - 0.5) ** 2 - 1.2
    shapes = {
        "A level band": 0.6 * luck,
        "A bend and a funnel": bend + (0.1 + 1.2 * h) * luck,
    }
    for title, residuals in shapes.items():
        ax = canvas("the prediction", "the residual", height=2.4)
        ax.figure.suptitle(title)
        ax.axhline(0, color=MUTED, linewidth=1)
        ax.plot(h, residuals, ".", color=RESIDUAL)
        ax.set(xticks=[], yticks=[0], ylim=(-4, 5))
    plt.show()
