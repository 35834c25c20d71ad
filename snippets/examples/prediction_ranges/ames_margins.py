"""Two intervals for a house of 1,500 square feet."""

import numpy as np

from snippets.beyond.intervals import margins
from snippets.data.ames import read_ames

if __name__ == "__main__":
    sales = read_ames()
    x, y = sales["area_ft2"], sales["price"]
    slope, intercept = np.polyfit(x, y, 1)
    price = intercept + slope * 1500
    for_mean, for_one = margins(x, y, np.array([1500]))

    print(f"Prediction: {price:,.0f} dollars")
    low, high = price - for_mean[0], price + for_mean[0]
    print(f"Mean of such houses: {low:,.0f} to {high:,.0f}")
    low, high = price - for_one[0], price + for_one[0]
    print(f"One such house: {low:,.0f} to {high:,.0f}")
