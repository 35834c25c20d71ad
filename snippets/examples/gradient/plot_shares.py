"""Steps of one length in three directions, and what each adds to the cost."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.drawing import INK, MUTED, PAPER, PREDICTION, STEP, label
from snippets.sketches.houses import draw_arrow, draw_map

if __name__ == "__main__":
    ax = draw_map("move of θ₀", "move of θ₁")
    ax.set(aspect=1, xlim=(-0.2, 1.45), ylim=(-0.2, 1.25))
    ax.set(xticks=[0, 0.6, 1], yticks=[0, 0.8, 1])
    across = np.array([-0.2, 1.45])
    for level in range(6):
        ax.plot(across, (level - 3 * across) / 4, color=MUTED, lw=0.5)
    rises = []
    for move0, move1 in [(1, 0), (0, 1), (0.6, 0.8)]:
        rises.append(3 * move0 + 4 * move1)
        draw_arrow(ax, (0, 0), (move0, move1))
        label(ax, f"cost +{rises[-1]:.0f}", move0, move1, STEP, "ne")
        ax.texts[-1].set_bbox({"color": PAPER, "pad": 1})
    ax.plot([0.54, 0.62, 0.68], [0.72, 0.66, 0.74], color=INK, lw=0.8)
    ax.plot(0, 0, "o", color=PREDICTION)
    plt.show()
