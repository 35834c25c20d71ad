"""The numbers that the lesson on uncertainty quotes about Ames."""

import numpy as np

from snippets.beyond.bootstrap import bootstrap_slope, draw_rows
from snippets.beyond.intervals import robust_error, scatter, textbook_error
from snippets.data.ames import read_ames

if __name__ == "__main__":
    sales = read_ames()
    x, y = sales["area_ft2"], sales["price"]
    slope, intercept = np.polyfit(x, y, 1)
    r, dx = intercept + slope * x - y, x - x.mean()
    s, root, error = scatter(x, y), np.sqrt(dx @ dx), textbook_error(x, y)
    drawn = bootstrap_slope(x, y, draw_rows(len(y), 1000)).std()
    reach = 2 * round(drawn, 1)
    low, high = slope - reach, slope + reach

    fifths = np.array_split(np.argsort(x, kind="stable"), 5)
    misses = [round(np.sqrt(np.mean(r[k] ** 2)), -3) for k in fifths]
    usual = x < 4600
    without = [f(x[usual], y[usual]) for f in (textbook_error, robust_error)]

    places = sales["neighbourhood"]
    groups = [np.flatnonzero(places == name) for name in np.unique(places)]
    town_slopes = []
    for draw in draw_rows(len(groups), 1000):
        rows = np.concatenate([groups[i] for i in draw])
        town_slopes.append(np.polyfit(x[rows], y[rows], 1)[0])
    by_place = np.std(town_slopes)
