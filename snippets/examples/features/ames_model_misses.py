"""Score the log model in dollars, by its median miss."""

import numpy as np

from snippets.beyond.exact import fit_exact
from snippets.beyond.features import one_hot
from snippets.common.scores import median_miss, split
from snippets.data.ames import load_ames, read_ames
from snippets.with_numpy import add_ones

if __name__ == "__main__":
    X, y = load_ames()
    places = read_ames()["neighbourhood"]
    columns = one_hot(places, sorted(set(places)))
    wide = np.column_stack([np.log(X[:, 0]), X[:, 1:], columns])
    train, test = split(len(y), seed=1)
    theta = fit_exact(wide[train], np.log(y[train]))
    prices = np.exp(add_ones(wide[test]) @ theta)  # back to dollars
    miss = median_miss(y[test], prices)
    print(f"Median miss of the log model: {miss:.1%}")
