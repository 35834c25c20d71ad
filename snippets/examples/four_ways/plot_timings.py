"""How long each implementation's fit takes as the rows grow."""

import csv

import matplotlib.pyplot as plt

from snippets.drawing import INK, MUTED, canvas, label, log_axis

if __name__ == "__main__":
    seconds: dict[str, dict[int, float]] = {}
    with open("timings.csv", encoding="utf-8") as file:
        for row in csv.DictReader(file):
            times = seconds.setdefault(row["implementation"], {})
            times[int(row["rows"])] = float(row["seconds"])
    ax = canvas("number of rows", "seconds for one fit", height=3.9)
    log_axis(ax, "x")
    log_axis(ax, "y")
    for axis in (ax.xaxis, ax.yaxis):
        axis.set_major_formatter("{x:,.8g}")
    ax.set_xticks([3, 30, 300, 3000, 30_000, 3_000_000])
    for module, name, style, colour, rows, side in [
        ("pure_python", "Pure Python", "o-", INK, 3000, "nw"),
        ("with_numpy", "NumPy", "s-", INK, 3000, "se"),
        ("with_sklearn", "scikit-learn", "^--", MUTED, 30, "n"),
        ("with_spark", "Spark", "D:", MUTED, 300, "n"),
    ]:
        times = seconds[module]
        ax.plot(list(times), list(times.values()), style, color=colour, ms=4)
        label(ax, name, rows, times[rows], colour, side)
    most = max(seconds["pure_python"])
    ratio = seconds["pure_python"][most] / seconds["with_numpy"][most]
    at_least = int(ratio / 100) * 100
    plt.show()
