"""Twenty studies, each with its own 95% confidence interval."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.beyond.bootstrap import bootstrap_slope, draw_rows
from snippets.data.ames import read_ames
from snippets.drawing import INK, PREDICTION, RESIDUAL, canvas, label

if __name__ == "__main__":
    sales = read_ames()
    x, y = sales["area_ft2"], sales["price"]
    truth, intercept = np.polyfit(x, y, 1)
    slopes = bootstrap_slope(x, y, draw_rows(len(y), 1000))
    reach = 2 * slopes.std()
    missed = abs(slopes - truth) > reach
    misses, held = missed[:20].sum(), 1 - missed.mean()
    ax = canvas("slope (dollars per ft²)", "number of the researcher")
    for study in range(20):
        slope = slopes[study]
        colour = RESIDUAL if missed[study] else PREDICTION
        ax.hlines(study + 1, slope - reach, slope + reach, colour)
        ax.plot(slope, study + 1, "o", color=colour, markersize=4)
    ax.vlines(truth, 0, 21, INK, linewidth=1)
    label(ax, "true slope", truth, 21, INK, "n")
    ax.set(ylim=(0, 24), yticks=[1, 5, 10, 15, 20])
    plt.show()
