"""Sliding a line moves each prediction alike; turning it does not."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.drawing import DATA, MUTED, PREDICTION, STEP, canvas, label

if __name__ == "__main__":
    x, y = np.array([1, 2, 3]), np.array([3, 7, 11])
    ends = np.array([0, 3.4])
    moves = {"Slide down by 3": (3, 0), "Lower the slope by 1": (0, 1)}
    for title, (slide, turn) in moves.items():
        ax = canvas("area x", "price y", height=3)
        ax.figure.suptitle(title)
        ax.plot(ends, 6 + 2 * ends, "--", color=MUTED)
        ax.plot(ends, 6 - slide + (2 - turn) * ends, color=PREDICTION)
        for area in x:
            before, drop = 6 + 2 * area, slide + turn * area
            ax.vlines(area, before - drop, before, STEP)
            label(ax, f"↓ {drop}", area, before, STEP, "n")
        ax.plot(x, y, "o", color=DATA)
        ax.set(xticks=[0, 1, 2, 3], yticks=[0, 5, 10], ylim=(0, 15))
        ax.grid(False)
    plt.show()
