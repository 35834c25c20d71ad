"""Five houses, and the lines of four resamples."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.beyond.bootstrap import draw_rows
from snippets.data.five_houses import five_areas, five_prices
from snippets.drawing import DATA, MUTED, PREDICTION, canvas, label

if __name__ == "__main__":
    ax = canvas("area (1,000 ft²)", "price (1,000 dollars)")
    ends = np.array([0.5, 5.8])
    for rows in draw_rows(5, 4, seed=2898):
        slope, intercept = np.polyfit(five_areas[rows], five_prices[rows], 1)
        heights = intercept + slope * ends
        colour, width = (PREDICTION, 2.4) if slope > 105 else (MUTED, 0.8)
        style = "--" if slope < 90 else "-"
        ax.plot(ends, heights, style, color=colour, linewidth=width)
        if not 90 < slope < 105:  # name only the steepest and the flattest
            label(ax, f"{slope:.0f}", ends[1], heights[1], colour)
    ax.plot(five_areas, five_prices, "o", color=DATA)
    for house, side in enumerate(["se", "nw", "nw", "se", "se"]):
        x, y = five_areas[house], five_prices[house]
        label(ax, f"house {house}", x, y, DATA, side)
    ax.set(xlim=(0, 6.8), xticks=five_areas)
    ax.grid(False)
    plt.show()
