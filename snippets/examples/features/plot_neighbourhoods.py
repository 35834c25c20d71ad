"""Three neighbourhoods, each with its own height of the same line."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.beyond.exact import fit_exact
from snippets.beyond.features import one_hot
from snippets.data.ames import read_ames
from snippets.drawing import DATA, MUTED, PREDICTION

if __name__ == "__main__":
    sales = read_ames()
    levels = ["North_Ames", "Stone_Brook", "Meadow_Village"]
    sales = sales[np.isin(sales["neighbourhood"], levels)]
    x, y, places = sales["area_ft2"], sales["price"], sales["neighbourhood"]
    theta = fit_exact(np.column_stack([x, one_hot(places, levels)]), y / 1000)
    ends, lifts = np.array([600, 3300]), [0, *theta[2:]]
    reference = theta[0] + theta[1] * ends
    figure = plt.figure(figsize=(4.8, 3.6), layout="constrained")
    axes = figure.subplots(1, 3, sharex=True, sharey=True)
    for ax, level, lift in zip(axes, levels, lifts):
        here = places == level
        ax.plot(x[here], y[here] / 1000, ".", color=DATA, alpha=0.5, mew=0)
        ax.plot(ends, reference, "--", color=MUTED, linewidth=1)
        ax.plot(ends, reference + lift, color=PREDICTION)
        ax.text(2000, 630, level.replace("_", " "), ha="center")
    axes[0].set(ylabel="price (1,000 dollars)", ylim=(0, 690))
    axes[2].set(xlabel="area (ft²)", xlim=(200, 3800), xticks=[1000, 3000])
    plt.show()
