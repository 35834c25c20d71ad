"""Cross-validation: every row is held out once."""

import numpy as np

from snippets.beyond.exact import held_out_rmse


def deal(m: int, k: int, seed: int = 0) -> np.ndarray:
    """Deal m rows into k folds at random, and return each row's fold."""
    rows = np.random.RandomState(seed).permutation(m)
    folds = np.zeros(m, dtype=int)
    for fold, members in enumerate(np.array_split(rows, k)):
        folds[members] = fold
    return folds


def cross_validate(
    X: np.ndarray, y: np.ndarray, folds: np.ndarray
) -> list[float]:
    """Return the RMSE on each fold, of a fit to all the other folds."""
    errors = []
    for fold in np.unique(folds):
        errors.append(held_out_rmse(X, y, folds != fold, folds == fold))
    return errors
