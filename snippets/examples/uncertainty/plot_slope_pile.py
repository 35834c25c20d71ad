"""The slopes of 1,000 resamples of the Ames sales."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.beyond.bootstrap import bootstrap_slope, draw_rows
from snippets.data.ames import read_ames
from snippets.drawing import INK, PREDICTION, canvas, label

if __name__ == "__main__":
    sales = read_ames()
    x, y = sales["area_ft2"], sales["price"]
    slopes = bootstrap_slope(x, y, draw_rows(len(y), 1000))
    slope, intercept = np.polyfit(x, y, 1)
    ax = canvas("slope (dollars per ft²)", "number of resamples")
    counts, edges = np.histogram(slopes, np.arange(95, 131, 2))
    ax.stairs(counts, edges, fill=True, color=PREDICTION, alpha=0.5)
    top = counts.max() + 6
    ax.vlines(slope, 0, top, INK, linewidth=1)
    label(ax, f"our slope, {slope:.1f}", slope, top, INK, "n")
    ax.set(ylim=(0, top + 25), yticks=[0, 50, 100, 150])
    plt.show()
