"""One contour of the cost, for four versions of the same feature."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.drawing import INK, MUTED, PREDICTION, canvas, label
from snippets.houses import areas
from snippets.with_numpy import add_ones

if __name__ == "__main__":
    x = np.array(areas)
    features = {
        "as measured": x,
        "subtract the mean": x - x.mean(),
        "divide by the spread": x / x.std(),
        "do both": (x - x.mean()) / x.std(),
    }
    angles = np.linspace(0, 2 * np.pi, 121)
    circle = np.array([np.cos(angles), np.sin(angles)])
    ax = canvas("", "", height=3.6)
    for i, (name, feature) in enumerate(features.items()):
        X = add_ones(feature)
        curvatures, directions = np.linalg.eigh(X.T @ X / 3)
        ring = directions * np.sqrt(curvatures[0] / curvatures) @ circle
        left, top = 3.6 * (i % 2), -1.9 * (i // 2)
        ax.fill(
            ring[0] + left, ring[1] + top - i // 2, alpha=0.4, c=PREDICTION
        )
        ratio = np.sqrt(curvatures[1] / curvatures[0])
        label(ax, name, left, top + 0.55, INK, "n")
        label(ax, f"{ratio:.0f} : 1", left, top + 0.1, MUTED, "n")
    ax.set(aspect=1, xlim=(-1.8, 5.4), ylim=(-4, 1.2))
    ax.set_axis_off()
    plt.show()
