"""The sums of squares of the five houses, and the scores made of them."""

import numpy as np
from scipy import stats

from snippets.data.five_houses import five_areas, five_prices

if __name__ == "__main__":
    y = five_prices
    h = np.polyval(np.polyfit(five_areas, y, 1), five_areas)
    total, explained, e = y - y.mean(), h - y.mean(), y - h
    sst, ssr, sse = total @ total, explained @ explained, e @ e
    mst, mse = sst / 4, sse / 3
    r2, adjusted, f = ssr / sst, 1 - mse / mst, ssr / mse
    left_share, fair_share = sse / sst, mse / mst
    p = stats.f.sf(f, 1, 3)
    left_by_luck = sst * 3 / 4

    # The practice question: 11 rows, and 2 useless features.
    quiz_luck, quiz_one_part = 100 * 2 / 10, 100 / 10

    # The practice question: 25 rows, 4 features, SSR 80 and SSE 40.
    quiz_f = (80 / 4) / (40 / 20)
    quiz_undivided, quiz_no_intercept = 80 / 40, (80 / 4) / (40 / 21)
