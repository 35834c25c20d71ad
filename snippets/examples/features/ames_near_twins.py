"""Nearly equal columns: each slope is wild, and their sum is steady."""

import numpy as np

from snippets.beyond.exact import fit_exact
from snippets.data.ames import read_ames

if __name__ == "__main__":
    sales = read_ames()
    area, y = sales["area_ft2"], sales["price"]
    X = np.column_stack([area, area.round(-1)])  # exact, and to the nearest 10
    for quarter in range(4):
        # Every fourth row, starting from row 0, 1, 2 or 3.
        theta = fit_exact(X[quarter::4], y[quarter::4])
        a, b = theta[1], theta[2]
        print(f"θ1 = {a:6.0f}   θ2 = {b:6.0f}   θ1 + θ2 = {a + b:.0f}")
