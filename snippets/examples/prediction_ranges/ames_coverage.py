"""Count the sales that 95% prediction intervals really hold."""

import numpy as np

from snippets.beyond.exact import fit_exact
from snippets.beyond.intervals import coverage, margins
from snippets.data.ames import read_ames
from snippets.with_numpy import add_ones


def coverage_by_size(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Return the percentage held in each fifth, smallest houses first."""
    h = add_ones(X) @ fit_exact(X, y)
    for_mean, for_one = margins(X, y, X)
    low, high = h - for_one, h + for_one
    by_area = np.argsort(X[:, 0], kind="stable")
    held = []
    for rows in np.array_split(by_area, 5):
        held.append(100 * coverage(y[rows], low[rows], high[rows]))
    return np.array(held)


if __name__ == "__main__":
    sales = read_ames()
    area, price = sales["area_ft2"], sales["price"]
    plain = coverage_by_size(np.column_stack([area]), price)
    in_logs = coverage_by_size(np.column_stack([np.log(area)]), np.log(price))

    columns = [np.log(area), sales["bedrooms"], sales["year_built"]]
    for place in np.unique(sales["neighbourhood"])[1:]:
        columns.append(sales["neighbourhood"] == place)
    full = coverage_by_size(np.column_stack(columns), np.log(price))

    overall = [plain.mean(), in_logs.mean(), full.mean()]
    print("Percentage held, from the smallest fifth to the largest")
    print("Area alone:", plain.round())
    print("Area alone, in logs:", in_logs.round())
    print("All features, in logs:", full.round())
