"""Two bent lines, and the V that they make together."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.drawing import INK, PREDICTION, canvas, label

if __name__ == "__main__":
    x = np.array([0, 1, 2, 3, 4])
    a1 = np.maximum(0, x - 2)
    a2 = np.maximum(0, -x + 2)
    h = 1 + 3 * a1 + 2 * a2
    ax = canvas("x", "Value")
    ax.plot(x, a1, "o-", color=INK)
    ax.plot(x, a2, "o--", color=INK)
    label(ax, "a₁", 4, 2, INK, "n")
    label(ax, "a₂", 0, 2, INK, "ne")
    ax.figure.suptitle("Two neurons")
    ax.set(xticks=x, ylim=(-0.5, 8))
    ax = canvas("x", "Value")
    ax.plot(x, h, "o-", color=PREDICTION)
    label(ax, "h = 1 + 3a₁ + 2a₂", 2, 6, PREDICTION, "n")
    ax.figure.suptitle("The prediction")
    ax.set(xticks=x, ylim=(-0.5, 8))
    plt.show()
