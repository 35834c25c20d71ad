"""The numbers that are worked by hand on the five houses."""

import numpy as np

from snippets.beyond.bootstrap import bootstrap_slope, draw_rows
from snippets.beyond.intervals import scatter, t_multiplier, textbook_error
from snippets.data.five_houses import five_areas, five_prices

if __name__ == "__main__":
    x, y = five_areas, five_prices
    draws = draw_rows(5, 4, seed=2898)
    drawn = [", ".join(map(str, rows)) for rows in draws]
    slopes = bootstrap_slope(x, y, draws).round()
    mean = slopes.mean()
    gaps = slopes - mean
    squares = gaps**2
    total, variance, deviation = squares.sum(), squares.mean(), slopes.std()

    slope, intercept = np.polyfit(x, y, 1)
    h = intercept + slope * x
    r, dx = h - y, x - x.mean()
    r2, dx2 = r**2, dx**2
    sse, spread = r2.sum(), dx2.sum()
    s, root, error = scatter(x, y), np.sqrt(spread), textbook_error(x, y)
    multiplier = {m: t_multiplier(m - 2) for m in [3, 5, 10, 30, 2930]}
    reach = multiplier[5] * error

    # The practice question: a slope of 40, with an error of 6.
    lower_end, one_error_below = 40 - 2 * 6, 40 - 6
