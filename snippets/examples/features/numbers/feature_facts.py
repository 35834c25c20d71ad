"""The numbers that the lesson on features quotes."""

import numpy as np

from snippets.beyond.exact import fit_exact
from snippets.beyond.features import one_hot
from snippets.common.scores import median_miss, rmse, split
from snippets.data.ames import load_ames, read_ames
from snippets.with_numpy import add_ones

if __name__ == "__main__":
    X, y = load_ames()
    places = read_ames()["neighbourhood"]
    levels = sorted(set(places))
    count, columns = len(levels), len(levels) - 1
    wide = np.column_stack([X, one_hot(places, levels)])
    logged = np.column_stack([np.log(X[:, 0]), wide[:, 1:]])
    train, test = split(len(y), seed=1)
    misses, errors = [], []
    for A, is_log in [(X, False), (wide, False), (logged, True)]:
        target = np.log(y) if is_log else y
        h = add_ones(A[test]) @ fit_exact(A[train], target[train])
        h = np.exp(h) if is_log else h
        misses.append(median_miss(y[test], h))
        errors.append(rmse(y[test], h))
    bedroom = [fit_exact(X[:, 1], y)[1], fit_exact(X, y)[2]]
    bedroom.append(fit_exact(wide, y)[2])
    theta = fit_exact(logged, np.log(y))
    doubled = 2 ** theta[1] - 1
    to_mean = np.exp(np.log(y) - add_ones(logged) @ theta).mean()
    one_bedroom = np.exp(round(theta[2], 3))
