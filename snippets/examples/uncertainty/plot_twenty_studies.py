"""Twenty studies of an invented town, each with its own 95% interval."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.beyond.intervals import textbook_error
from snippets.drawing import INK, PREDICTION, RESIDUAL, canvas, label

if __name__ == "__main__":
    rng = np.random.default_rng(0)
    truth, misses = 100, 0
    ax = canvas("slope (dollars per ft²)", "number of the researcher")
    for study in range(1, 21):
        x = rng.uniform(1000, 3000, 200)
        y = 50_000 + truth * x + rng.normal(0, 40_000, 200)
        slope, intercept = np.polyfit(x, y, 1)
        reach = 2 * textbook_error(x, y)
        colour = PREDICTION
        if abs(slope - truth) > reach:
            colour = RESIDUAL
            misses += 1
        ax.hlines(study, slope - reach, slope + reach, colour)
        ax.plot(slope, study, "o", color=colour, markersize=4)
    ax.vlines(truth, 0, 21, INK, linewidth=1)
    label(ax, "true slope", truth, 21, INK, "n")
    ax.set(ylim=(0, 24), yticks=[1, 5, 10, 15, 20])
    plt.show()
