"""The same two models, each fitted to ten different sets of flats."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.beyond.exact import fit_exact
from snippets.data.flats import invent_flats, powers, true_price
from snippets.drawing import INK, PREDICTION, canvas, label
from snippets.with_numpy import add_ones

if __name__ == "__main__":
    grid = np.linspace(0, 40, 61)
    for degree, title in [(1, "Degree 1: bias"), (9, "Degree 9: variance")]:
        ax = canvas("age (years)", "flat's price (dollars)")
        ax.figure.suptitle(title)
        for seed in range(10):
            ages, y = invent_flats(12, seed)
            theta = fit_exact(powers(ages, degree), y)
            curve = add_ones(powers(grid, degree)) @ theta
            ax.plot(grid, curve, color=PREDICTION, alpha=0.5, linewidth=0.9)
        ax.plot(grid, true_price(grid), "--", color=INK)
        label(ax, "true curve (dashed)", 22, 36000, INK, "s")
        ax.set(ylim=(32000, 54000))
    plt.show()
