"""The held-out residuals against the predictions."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.beyond.exact import fit_exact
from snippets.common.scores import split
from snippets.data.ames import load_ames
from snippets.drawing import INK, PREDICTION, RESIDUAL, canvas, label
from snippets.with_numpy import add_ones

if __name__ == "__main__":
    X, y = load_ames()
    train, test = split(len(y), seed=1)
    h = add_ones(X[test]) @ fit_exact(X[train], y[train]) / 1000
    r = h - y[test] / 1000
    ax = canvas("prediction (1,000 dollars)", "residual (1,000 dollars)", 3.7)
    ax.axhline(0, color=PREDICTION, linewidth=1)
    ax.plot(h, r, ".", color=RESIDUAL, alpha=0.4, mew=0)
    fifths = np.array_split(np.argsort(h), 5)
    trend = np.array([(h[k].mean(), r[k].mean()) for k in fifths])
    ax.plot(trend[:, 0], trend[:, 1], "o-", color=INK, markersize=4)
    label(ax, "group means", trend[-1, 0] + 25, trend[-1, 1], INK, "se")
    label(ax, "predicted too high", 30, 115, RESIDUAL)
    label(ax, "predicted too low", 30, -160, RESIDUAL)
    ax.set(xlim=(25, 400), ylim=(-260, 140))
    plt.show()
