"""The best predictions are the shadow of the scores on a plane."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.drawing import (
    DATA,
    INK,
    MUTED,
    PREDICTION,
    RESIDUAL,
    canvas,
    label,
)

if __name__ == "__main__":
    ones, x, y = np.ones(3), np.array([0, 1, 2]), np.array([1, 5, 3])
    best, other = 2 * ones + x, ones + x
    # Three perpendicular directions: two in the plane, one out of it.
    east, north, up = ones / 3**0.5, (x - 1) / 2**0.5, (y - best) / 6**0.5
    view = np.array([east, 0.5 * north + 0.87 * up])
    Y, B, G = view @ y, view @ best, view @ other
    ax = canvas("", "", height=2.7)
    plane = np.array([0 * x, 3 * ones, 3 * ones + 2 * x, 2 * x]) @ view.T
    ax.fill(plane[:, 0], plane[:, 1], color=PREDICTION, alpha=0.1, lw=0)
    ax.plot([B[0], Y[0]], [B[1], Y[1]], color=RESIDUAL, linewidth=2.2)
    ax.plot([G[0], Y[0]], [G[1], Y[1]], "--", color=RESIDUAL, linewidth=1)
    ax.plot([G[0], B[0]], [G[1], B[1]], "o-", color=PREDICTION, linewidth=1)
    corner = B + np.array([[-0.3, 0], [-0.3, 0.3], [0, 0.3]])
    ax.plot(corner[:, 0], corner[:, 1], color=MUTED, linewidth=1)
    ax.plot(Y[0], Y[1], "o", color=DATA)
    label(ax, "y = (1, 5, 3)", Y[0], Y[1], DATA, "n")
    label(ax, "shortest residual", B[0], 2, RESIDUAL, "e")
    label(ax, "(2, 3, 4)", B[0], B[1], PREDICTION, "e")
    label(ax, "(1, 2, 3)", G[0], G[1], PREDICTION, "s")
    for arrow, name, side in [
        (ones, "(1, 1, 1)", "s"),
        (x, "(0, 1, 2)", "nw"),
    ]:
        tip = view @ arrow
        ax.annotate(
            "", tip, (0, 0), arrowprops={"arrowstyle": "->", "ec": INK}
        )
        label(ax, name, tip[0], tip[1], INK, side)
    ax.set(aspect=1, xlim=(-0.3, 8.8), ylim=(-0.8, 3.6))
    ax.set_axis_off()
    plt.show()
