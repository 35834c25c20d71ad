"""Split the error on unseen flats into bias, variance and noise."""

import numpy as np

from snippets.beyond.exact import fit_exact
from snippets.common.scores import rmse
from snippets.data.flats import NOISE, invent_flats, powers, true_price
from snippets.with_numpy import add_ones

if __name__ == "__main__":
    grid = np.linspace(0, 40, 200)
    parts = {}
    for degree in (1, 2, 9):
        A, curves = add_ones(powers(grid, degree)), []
        for seed in range(1000):
            ages, y = invent_flats(12, seed)
            curves.append(A @ fit_exact(powers(ages, degree), y))
        bias = rmse(true_price(grid), np.mean(curves, axis=0))
        variance = np.var(curves, axis=0).mean()
        # In squared thousands, and rounded first so that a row adds up.
        squares = np.round(np.array([bias**2, variance, NOISE**2]) / 1e6, 2)
        parts[degree] = np.append(squares, squares.sum())
