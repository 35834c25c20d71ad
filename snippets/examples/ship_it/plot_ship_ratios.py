"""Real price over prediction in 2009, and the middle 95% of them."""

import matplotlib.pyplot as plt
import pandas as pd

from snippets.beyond.shipping import fit_ames
from snippets.drawing import DATA, PREDICTION, canvas, label

if __name__ == "__main__":
    past = pd.read_csv("ames_past.csv")
    earlier = past[past["year_sold"] < 2009]
    latest = past[past["year_sold"] >= 2009]
    ratios = latest["price"] / fit_ames(earlier).predict(latest)
    low, high = ratios.quantile([0.025, 0.975])
    ax = canvas("real price ÷ prediction", "sales in 2009")
    ax.hist(ratios, bins=35, color=DATA)
    top = ax.get_ylim()[1]
    ax.vlines([low, high], 0, top, color=PREDICTION)
    label(ax, f"{low:.2f}", low, top, PREDICTION, "n")
    label(ax, f"{high:.2f}", high, top, PREDICTION, "n")
    ax.set(ylim=(0, 1.15 * top))
    plt.show()
