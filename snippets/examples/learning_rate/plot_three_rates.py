"""A few steps on the slope alone, at three learning rates."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.drawing import INK, MUTED, RESIDUAL, STEP, canvas, label
from snippets.houses import areas, prices
from snippets.one_feature import cost, gradient

if __name__ == "__main__":
    verdicts = {0.0001: "too small", 0.001: "about right", 0.002: "too large"}
    best_slope = 7020 / 7  # when the intercept is held at 5000
    slopes = np.linspace(best_slope - 255, best_slope + 255, 40)
    curve = [cost(5000, slope, areas, prices) for slope in slopes]
    frame = canvas("slope θ₁", "cost J", height=3)
    frame.set(xticks=[], yticks=[])
    for i, (alpha, verdict) in enumerate(verdicts.items()):
        path = [best_slope + 100]
        for _ in range(3):
            grad1 = gradient(5000, path[-1], areas, prices)[1]
            path.append(path[-1] - alpha * grad1)
        costs = [cost(5000, slope, areas, prices) for slope in path]
        ax = frame.inset_axes((i / 3, 0, 0.31, 0.88), ylim=(-9e6, 4e7))
        ax.plot(slopes, curve, color=RESIDUAL, linewidth=1)
        ax.plot(path, costs, "o-", color=STEP, markersize=3.5, linewidth=1)
        ax.plot(path[0], costs[0], "o", color=INK)
        label(ax, "+100", path[0], costs[0], INK)
        ax.set_title(f"α = {alpha}", y=1)
        ax.set_axis_off()
        label(ax, verdict, 1003, -1e6, MUTED, "s")
    plt.show()
