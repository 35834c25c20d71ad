"""How fast each part of the error dies away."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.drawing import STEP, canvas, label, log_axis
from snippets.houses import areas
from snippets.with_numpy import add_ones

if __name__ == "__main__":
    X = add_ones(areas)
    flat, steep = np.linalg.eigvalsh(X.T @ X / len(X))
    steps = np.unique(np.geomspace(1, 100_000, 60).round())
    across = 100 * abs(1 - 0.001 * steep) ** steps
    along = 100 * (1 - 0.001 * flat) ** steps
    left = 100 * (1 - 0.001 * flat) ** 10_000
    ax = canvas("steps taken", "error left (%)")
    ax.plot(steps, across, "--", color=STEP)
    ax.plot(steps, along, color=STEP)
    ax.plot(10_000, left, "o", color=STEP)
    log_axis(ax, "x")
    ax.xaxis.set_major_formatter("{x:,.0f}")
    label(ax, "across the valley", 1.5, 4, STEP, "ne")
    label(ax, "along the valley", 1, 98, STEP, "se")
    label(ax, f"{left:.0f}%", 10_000, left, STEP, "ne")
    plt.show()
