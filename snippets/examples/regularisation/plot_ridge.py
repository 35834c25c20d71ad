"""Ridge calms the curve, and too much of it flattens the curve."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.beyond.ridge import fit_ridge
from snippets.common.scores import rmse
from snippets.data.flats import NOISE, invent_flats, powers
from snippets.drawing import (
    MUTED,
    PREDICTION,
    RESIDUAL,
    canvas,
    label,
    log_axis,
)
from snippets.sketches.flats import draw_flats
from snippets.with_numpy import add_ones

if __name__ == "__main__":
    ages, y = invent_flats(12, seed=2)
    grid, new_y = invent_flats(1000, seed=100)
    X, A = powers(ages, 11), add_ones(powers(grid, 11))
    ax = draw_flats(ages, y)
    ax.plot(grid, A @ fit_ridge(X, y, 0), ":", color=MUTED)
    ax.plot(grid, A @ fit_ridge(X, y, 0.1), color=PREDICTION)
    label(ax, "λ = 0", 2, 29000, MUTED)
    label(ax, "λ = 0.1", 28, 39000, PREDICTION, "se")
    penalties = np.logspace(-8, 3, 45)
    thetas = [fit_ridge(X, y, penalty) for penalty in penalties]
    ax = canvas("penalty λ", "RMSE on flats (dollars)")
    unseen = [rmse(new_y, A @ t) for t in thetas]
    seen = [rmse(y, add_ones(X) @ t) for t in thetas]
    ax.plot(penalties, seen, penalties, unseen, "--", color=RESIDUAL)
    ax.axhline(NOISE, linestyle=":", color=MUTED, linewidth=1)
    log_axis(ax, "x")
    label(ax, "the noise", 1e-8, NOISE, MUTED, "ne")
    label(ax, "unseen flats", 2e-6, 4000, RESIDUAL, "ne")
    label(ax, "training flats", 1e-3, 1200, RESIDUAL, "se")
    plt.show()
