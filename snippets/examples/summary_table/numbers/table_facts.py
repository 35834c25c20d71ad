"""Each number of the three houses' regression table, by arithmetic."""

import numpy as np
from scipy import stats

from snippets.houses import areas, prices

if __name__ == "__main__":
    x, y, m = np.array(areas), np.array(prices), 3
    slope, intercept = np.polyfit(x, y, 1)
    h, mean = intercept + slope * x, y.mean()
    total, explained, e = y - mean, h - mean, y - h
    sst, ssr, sse = total @ total, explained @ explained, e @ e
    mse, mst = sse / (m - 2), sst / (m - 1)
    r2, adjusted, f = ssr / sst, 1 - mse / mst, ssr / mse

    dx = x - x.mean()
    spread = dx @ dx
    s, root = np.sqrt(mse), np.sqrt(spread)
    error = s / root
    t = slope / error
    p = 2 * stats.t.sf(t, 1)
    multiplier = stats.t.ppf(0.975, 1)
    low, high = slope - multiplier * error, slope + multiplier * error
    error0 = s * np.sqrt(1 / m + x.mean() ** 2 / spread)
    t0 = intercept / error0
    p0 = 2 * stats.t.sf(t0, 1)

    shared = np.corrcoef(x, [2, 4, 1])[0, 1] ** 2  # with invented bedrooms
    vif = 1 / (1 - shared)
    bell = stats.norm.ppf([0.25, 0.5, 0.75])
    steps = np.diff(e)
    watson = steps @ steps / sse
    leverage = 1 / m + dx**2 / spread
    moved = np.polyval(np.polyfit(x[1:], y[1:], 1), x) - h
    cook = moved @ moved / (2 * mse)
    misfit = m * np.log(2 * np.pi * sse / m) + m
    aic = misfit + 2 * 2
