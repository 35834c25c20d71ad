"""The two ways in which other sales could move the line."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.drawing import INK, MUTED, PREDICTION, canvas, label

if __name__ == "__main__":
    x = np.array([1, 5])
    line = 50 + 100 * x
    # Each is drawn three standard errors wide, to be easy to see.
    moves = {"Up or down": 3 * np.sqrt(200), "A tilt": 3 * 10 * (x - 3)}
    for title, move in moves.items():
        ax = canvas("area (1,000 ft²)", "price (1,000 dollars)", height=2.8)
        ax.figure.suptitle(title)
        ax.plot(x, line, color=PREDICTION)
        ax.plot(x, line + move, "--", x, line - move, "--", color=MUTED, lw=1)
        ax.plot(3, 350, "o", color=INK)
        label(ax, "the pivot", 3.1, 300, INK, "se")
        ax.set(xticks=[1, 2, 3, 4, 5], ylim=(50, 650))
    plt.show()
