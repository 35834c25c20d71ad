"""How the price rises from the smallest flats to the largest."""

import numpy as np

from snippets.data.export import split_sales

if __name__ == "__main__":
    train, _ = split_sales()
    small = train[train["area"] < 45].groupby("district")["price"].mean()
    large = train[train["area"] > 130].groupby("district")["price"].mean()
    districts = ["Creek", "Fields"]
    # Rounded first, so that the lesson's tables add up as they are printed.
    start = small[districts].round(-3).to_numpy()
    end = large[districts].round(-3).to_numpy()
    rise, times = end - start, end / start
    log_start, log_end = np.log(start).round(2), np.log(end).round(2)
    log_rise = log_end - log_start
