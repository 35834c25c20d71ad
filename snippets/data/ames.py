"""The 2,930 house sales of Ames, Iowa. data/README.md gives the source."""

import numpy as np

M2_PER_FT2 = 0.3048**2


def read_ames() -> np.ndarray:
    """Return the table of sales, whose columns go by name."""
    kinds = [float, float, float, "U40", float, float]
    return np.genfromtxt(
        "ames.csv", kinds, delimiter=",", names=True, encoding="utf-8"
    )


def load_ames() -> tuple[np.ndarray, np.ndarray]:
    """Return X (area in ft², bedrooms, year built) and y (dollars)."""
    sales = read_ames()
    columns = [sales["area_ft2"], sales["bedrooms"], sales["year_built"]]
    return np.column_stack(columns), sales["price"]
