"""The numbers that the lesson on real data quotes."""

import numpy as np

from snippets.beyond.exact import fit_exact, held_out_rmse
from snippets.common.scores import mae, rmse, split
from snippets.data.ames import load_ames
from snippets.with_numpy import add_ones

if __name__ == "__main__":
    X, y = load_ames()
    m = len(y)
    errors = [held_out_rmse(X, y, *split(m, seed)) for seed in range(100)]
    lowest, highest = round(min(errors), -3), round(max(errors), -3)
    _, test = split(m, seed=1)
    held_out, spread = len(test), y[test].std()
    score = 1 - (errors[1] / spread) ** 2
    theta = fit_exact(X, y)
    squares = (add_ones(X) @ theta - y) ** 2
    share = np.sort(squares)[-3:].sum() / squares.sum()
    cramped = theta @ [1, 500, 6, 1900]
    smallest_with_six = X[X[:, 1] >= 6, 0].min()
    misses, zeros = np.array([1, -1, 1, -7]), np.zeros(4)
    small_rmse, small_mae = rmse(zeros, misses), mae(zeros, misses)
    small_mse = small_rmse**2
