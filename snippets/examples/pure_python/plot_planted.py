"""Three parameters on their way to the values that were planted."""

import matplotlib.pyplot as plt

from snippets.drawing import MUTED, STEP, canvas, label
from snippets.pure_python import Matrix, Vector, descend

if __name__ == "__main__":
    X: Matrix = [[0, 1], [1, 0], [2, 1], [1, 3], [3, 2]]
    y = [4 + 2 * x1 - 3 * x2 for x1, x2 in X]
    path: list[Vector] = [[0, 0, 0]]
    for _ in range(250):
        path.append(descend(path[-1], X, y, alpha=0.1, steps=1))
    ax = canvas("steps taken", "value of the parameter")
    ax.grid(False)
    styles = {"θ₀": "-", "θ₁": "--", "θ₂": "-."}
    for name, goal, values in zip(styles, [4, 2, -3], zip(*path)):
        ax.axhline(goal, color=MUTED, linestyle=":", linewidth=1)
        ax.plot(values, color=STEP, linestyle=styles[name])
        label(ax, f"{name} → {goal}".replace("-", "−"), 250, goal, STEP, "nw")
    ax.set(xlim=(0, 250), ylim=(-4, 5))
    plt.show()
