"""What each parameter does while the other is held still."""

import matplotlib.pyplot as plt

from snippets.drawing import PREDICTION, label
from snippets.sketches.houses import draw_houses, draw_line

if __name__ == "__main__":
    ax = draw_houses()
    ax.figure.suptitle("Change the intercept θ₀")
    for theta0 in (5000, 25000, 45000):
        draw_line(ax, theta0, 200)
        label(ax, f"θ₀ = {theta0:,}", 42, theta0 + 200 * 42, PREDICTION, "se")
    ax = draw_houses()
    ax.figure.suptitle("Change the slope θ₁")
    for theta1, side in [(200, "se"), (600, "se"), (1000, "nw")]:
        draw_line(ax, 5000, theta1)
        label(ax, f"θ₁ = {theta1:,}", 42, 5000 + theta1 * 42, PREDICTION, side)
    plt.show()
