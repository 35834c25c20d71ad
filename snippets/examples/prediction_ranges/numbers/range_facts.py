"""The numbers that the lesson on prediction ranges quotes."""

import numpy as np

from snippets.beyond.intervals import margins, scatter, t_multiplier
from snippets.data.ames import read_ames
from snippets.data.five_houses import five_areas, five_prices
from snippets.houses import areas, prices

if __name__ == "__main__":
    t = t_multiplier(3)
    [for_mean], [for_one] = margins(five_areas, five_prices, np.array([5]))
    line_error, house_error = for_mean / t, for_one / t

    x, y = np.array(areas), np.array(prices)
    at_40 = np.polyval(np.polyfit(x, y, 1), 40)
    [mean_40], [one_40] = margins(x, y, np.array([40]))
    mean_ends = [at_40 - mean_40, at_40 + mean_40]
    one_ends = [at_40 - one_40, at_40 + one_40]

    sales = read_ames()
    x, y = sales["area_ft2"], sales["price"]
    s = round(scatter(x, y), -3)
    [reach] = margins(np.log(x), np.log(y), np.log([1500]))[1]
    reach = round(reach, 2)
    factor = round(np.exp(reach), 2)
    logs = np.log([100, 400])
    low_logs, high_logs = logs - reach, logs + reach
    small = [100 / factor, 100 * factor]
    large = [400 / factor, 400 * factor]

    # The practice question: the line's error is 5, and the scatter 12.
    combined, added, unrooted = np.hypot(5, 12), 5 + 12, 5**2 + 12**2
