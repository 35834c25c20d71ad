"""One log makes the districts' gap even; the second makes them straight."""

import matplotlib.pyplot as plt
import numpy as np

from snippets.data.export import split_sales
from snippets.drawing import DATA, INK, MUTED, canvas, label

if __name__ == "__main__":
    train, _ = split_sales()
    one_log = canvas("area (m²)", "log of the price")
    both_logs = canvas("log of the area", "log of the price")
    for district, mark, lift in [("Creek", "o", 0.12), ("Fields", "x", -0.48)]:
        flats = train[train["district"] == district]
        size = (flats["area"] / 5).round()
        means = flats.groupby(size)[["area", "price"]].mean()
        area = means["area"].to_numpy()
        y = np.log(means["price"].to_numpy())
        for ax, x in [(one_log, area), (both_logs, np.log(area))]:
            ax.plot(x[[0, -1]], y[[0, -1]], "--", color=MUTED)
            ax.plot(x, y, mark, color=DATA)
            label(ax, district, x[5], y[5] + lift, INK, "n")
    plt.show()
