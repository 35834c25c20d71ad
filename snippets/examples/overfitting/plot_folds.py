"""Twelve rows in four folds: each round holds out another fold."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.drawing import DATA, canvas, label

if __name__ == "__main__":
    ax = canvas("the twelve flats, sorted by fold", "", 2.4)
    for fold in range(4):
        held = np.arange(12) // 3 == fold
        x = np.arange(12) + np.arange(12) // 3 * 0.6
        ax.plot(x[~held], [fold] * 9, "o", color=DATA, ms=10)
        ax.plot(x[held], [fold] * 3, "o", color=DATA, ms=10, mfc="none")
    label(ax, "hollow: scored", 3, -0.25, DATA, "n")
    label(ax, "filled: fitted", 9.8, -0.25, DATA, "n")
    ax.set_yticks(range(4), [f"Round {fold + 1}" for fold in range(4)])
    ax.set(xticks=[], xlim=(-1.2, 13.5), ylim=(3.6, -1.1))
    ax.grid(False)
    plt.show()
