"""Newer flats are dearer within each district, but not across them."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.beyond.exact import fit_exact
from snippets.data.export import split_sales
from snippets.drawing import DATA, INK, PREDICTION, canvas, label
from snippets.with_numpy import add_ones

if __name__ == "__main__":
    train, _ = split_sales()
    train = train[train["area"].between(84, 85)]
    ax = canvas("year built", "price (10,000 won)", 4.2)
    for (_, rows), mark in zip(train.groupby("district"), "o^sD"):
        x, y = rows["year"], rows["price"]
        means = rows.groupby(x // 3)[["year", "price"]].mean()
        ax.plot(means["year"], means["price"], mark, color=DATA, ms=5)
        ends = np.array([x.min(), x.max()])
        ax.plot(ends, add_ones(ends) @ fit_exact(x, y), color=PREDICTION)
    ends = np.array([1983, 2024])
    pooled = add_ones(ends) @ fit_exact(train["year"], train["price"])
    ax.plot(ends, pooled, "--", color=INK)
    label(ax, "within a district", 2001, 105000, PREDICTION)
    label(ax, "all together", 1993, 86000, INK, "ne")
    ax.xaxis.set_major_formatter("{x:.0f}")
    ax.set(xticks=[1990, 2000, 2010, 2020])
    plt.show()
