"""The 95% prediction band of a line, fitted as it is and in logarithms."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.beyond.exact import fit_exact
from snippets.beyond.intervals import margins
from snippets.data.ames import read_ames
from snippets.drawing import PREDICTION, RESIDUAL
from snippets.sketches.ames import draw_sales
from snippets.with_numpy import add_ones

if __name__ == "__main__":
    sales = read_ames()
    areas, prices = sales["area_ft2"], sales["price"]
    grid = np.linspace(400, 3500, 30)
    shown = np.flatnonzero(areas <= 3500)[::5]
    ways: dict = {
        "In dollars": (np.array, np.array),
        "In logarithms": (np.log, np.exp),
    }
    for title, (there, back) in ways.items():
        x, y, new = there(areas), there(prices), there(grid)
        theta = fit_exact(x, y)
        missed = abs(add_ones(x) @ theta - y) > margins(x, y, x)[1]
        inside, outside = shown[~missed[shown]], shown[missed[shown]]
        ax = draw_sales(areas[inside], prices[inside])
        ax.plot(areas[outside], prices[outside] / 1000, "x", c=RESIDUAL, ms=4)
        line, reach = add_ones(new) @ theta, margins(x, y, new)[1]
        low, high = back(line - reach) / 1000, back(line + reach) / 1000
        ax.fill_between(grid, low, high, color=PREDICTION, alpha=0.15, lw=0)
        ax.figure.suptitle(title)
        ax.set(ylim=(-80, 700))
    plt.show()
