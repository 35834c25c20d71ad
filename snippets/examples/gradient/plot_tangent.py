"""The cost near our guess, a nudge of the slope, and the tangent."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.drawing import INK, PREDICTION, RESIDUAL, STEP, canvas, label
from snippets.houses import areas, prices
from snippets.one_feature import cost, gradient

if __name__ == "__main__":
    ax = canvas("slope θ₁", "cost J")
    slopes = np.linspace(999, 1005, 50)
    ax.plot(slopes, [cost(5000, s, areas, prices) for s in slopes], RESIDUAL)
    label(
        ax, "cost J", 1004.6, cost(5000, 1004.6, areas, prices), RESIDUAL, "nw"
    )
    J = cost(5000, 1000, areas, prices)
    nudged = cost(5000, 1001, areas, prices)
    ax.plot([1000, 1001, 1001], [J, J, nudged], color=INK, linewidth=1)
    label(ax, "+1", 1000.6, J, INK, "n")
    label(ax, f"−{J - nudged:,.0f}", 1001, (J + nudged) / 2, INK)
    _, rate = gradient(5000, 1000, areas, prices)
    ax.plot([999, 1002], [J - rate, J + 2 * rate], color=STEP)
    label(ax, "the tangent", 1002, J + 2 * rate, STEP)
    ax.plot([1000, 1001], [J, nudged], "o", color=PREDICTION)
    plt.show()
