"""How often do random prices give three houses a t as large as ours?"""

import numpy as np

from snippets.beyond.intervals import textbook_error

if __name__ == "__main__":
    x = np.array([30, 50, 10])
    rng = np.random.default_rng(0)
    as_large = 0
    for _ in range(10_000):
        # Bell-shaped luck around one price, whatever the area.
        y = rng.normal(35000, 5000, size=3)
        slope, intercept = np.polyfit(x, y, 1)
        t = slope / textbook_error(x, y)
        if abs(t) >= 36.37:
            as_large += 1
    print(f"As far from zero as our t: {as_large} of 10,000")
