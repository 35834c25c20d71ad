"""The curve through all twelve flats, and its miss on a thirteenth."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.data.flats import invent_flats, true_price
from snippets.drawing import PREDICTION, RESIDUAL, label
from snippets.sketches.flats import draw_flats

if __name__ == "__main__":
    ages, y = invent_flats(12, seed=2)
    curve = np.polynomial.Polynomial.fit(ages, y, 11)
    grid = np.linspace(0, 40, 241)
    worth, predicted = true_price(np.array(1)), curve(1)
    ax = draw_flats(ages, y)
    ax.plot(grid, curve(grid), color=PREDICTION)
    ax.plot([1, 1], [worth, predicted], "x:", color=RESIDUAL, markersize=9)
    ax.annotate("What a 1-year-old flat is worth", (1, 52000), color=RESIDUAL)
    label(ax, "What degree 11 predicts for it", 2, predicted, RESIDUAL, "e")
    ax.set(ylim=(22000, 55000))
    plt.show()
