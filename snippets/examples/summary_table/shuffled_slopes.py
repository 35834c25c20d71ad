"""How often does chance alone give a slope as steep as the real one?"""

import numpy as np

from snippets.data.ames import read_ames

if __name__ == "__main__":
    sales = read_ames()[::75]  # only 40 sales
    x, y = sales["bedrooms"], sales["price"]
    slope, intercept = np.polyfit(x, y, 1)

    rng = np.random.default_rng(0)
    as_steep = 0
    for _ in range(2000):
        # Shuffling the prices breaks any link with the bedrooms.
        by_chance, intercept = np.polyfit(x, rng.permutation(y), 1)
        if abs(by_chance) >= abs(slope):
            as_steep += 1
    p = as_steep / 2000
    print(f"One more bedroom: {slope:+,.0f} dollars")
    print(f"Shuffles with a slope at least as steep: {p:.0%}")
