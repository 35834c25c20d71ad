"""How often does chance alone give a slope as steep as the real one?"""

import numpy as np
import pandas as pd

if __name__ == "__main__":
    sales = pd.read_csv("ames.csv")[::75]  # every 75th sale: 40 in all
    x = sales["bedrooms"]
    y = sales["price"]
    slope, intercept = np.polyfit(x, y, 1)
    print(f"One more bedroom: {slope:+,.0f} dollars")

    rng = np.random.default_rng(0)  # the same draws on every run
    as_steep = 0
    for _ in range(2000):
        shuffled = rng.permutation(y)
        by_luck, intercept = np.polyfit(x, shuffled, 1)
        if abs(by_luck) >= abs(slope):
            as_steep += 1
    p = as_steep / 2000
    print(f"At least as steep: {as_steep} of 2,000 shuffles, so p = {p:.2f}")
