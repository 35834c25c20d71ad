"""Four clouds of points, each with its correlation."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.drawing import DATA, INK, canvas, label

if __name__ == "__main__":
    rng = np.random.default_rng(3)
    x, noise = rng.uniform(-1, 1, (2, 40))
    x = (x - x.mean()) / x.std()
    noise = noise - noise.mean() - np.mean(noise * x) * x
    noise = noise / noise.std()
    ax = canvas("", "", height=3.8)
    clouds = []
    corners = [(0, 0), (6.5, 0), (0, -6.5), (6.5, -6.5)]
    for rho, (left, top) in zip([0.95, 0.5, 0, -0.95], corners):
        y = rho * x + np.sqrt(1 - rho**2) * noise
        clouds.append(y)
        ax.plot(left + x, top + y, "o", color=DATA, markersize=3)
        name = f"ρ = {rho}".replace("-", "−")
        label(ax, name, left, top + 2.2, INK, "n")
    ax.set(xlim=(-3, 9.5), ylim=(-9, 3.6))
    ax.set_axis_off()
    plt.show()
