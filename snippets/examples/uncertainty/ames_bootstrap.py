"""How far does the slope move from one resample to the next?"""

import numpy as np

from snippets.beyond.bootstrap import bootstrap_slope, draw_rows
from snippets.data.ames import read_ames

if __name__ == "__main__":
    sales = read_ames()
    x, y = sales["area_ft2"], sales["price"]
    draws = draw_rows(len(y), repeats=1000)
    slopes = bootstrap_slope(x, y, draws)
    error = slopes.std()
    print(f"Standard error: {error:.2f}")

    # Leave out the lowest 2.5% of the slopes, and the highest 2.5%.
    low, high = np.percentile(slopes, [2.5, 97.5])
    print(f"Middle 95% of the slopes: {low:.1f} to {high:.1f}")
