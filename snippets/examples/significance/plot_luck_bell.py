"""The slopes that luck gives 40 sales, measured in standard errors."""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

from snippets.beyond.intervals import textbook_error
from snippets.drawing import INK, MUTED, PREDICTION, canvas, label

if __name__ == "__main__":
    sales = pd.read_csv("ames.csv")[::75]
    x, y = sales["bedrooms"].to_numpy(), sales["price"].to_numpy()
    rng = np.random.default_rng(0)
    slopes = [np.polyfit(x, rng.permutation(y), 1)[0] for _ in range(2000)]
    slope, error = np.polyfit(x, y, 1)[0], textbook_error(x, y)
    spread = np.std(slopes)
    beyond = np.mean(np.abs(slopes) > 2 * error)

    ax = canvas("slope after shuffling (1,000 dollars)", "number of shuffles")
    ax.hist(np.array(slopes) / 1000, range(-70, 71, 5), color=MUTED, alpha=0.4)
    ax.vlines(slope / 1000, 0, 225, PREDICTION)
    label(ax, "real slope", slope / 1000, 225, PREDICTION, "n")
    for side, text in [(-2, "−2 SE"), (2, "+2 SE")]:
        ax.vlines(side * error / 1000, 0, 120, INK, "--", linewidth=1)
        label(ax, text, side * error / 1000, 120, INK, "n")
    ax.set(ylim=(0, 260))
    ax.grid(False)
    plt.show()
