"""Turn what the caller gave into arrays that are safe to fit."""

import numpy as np
from numpy.typing import ArrayLike

# Beyond these sizes, the squares of the values leave the range of a float.
SMALLEST, LARGEST = 1e-100, 1e100
NO_TIME = -(2.0**63)  # what NaT, a missing date, turns into as a float


def as_floats(values: ArrayLike) -> np.ndarray:
    """Return an array of floats, with NaN for any masked value."""
    rows = values if isinstance(values, list | tuple) else [values]
    try:
        if np.ma.MaskedArray in set(map(type, rows)):
            return np.asarray(np.ma.array(values, float).filled(np.nan))
        return np.asarray(values, dtype=float)
    except (TypeError, ValueError, OverflowError) as error:
        raise ValueError(
            f"Every row must have the same length and hold numbers: {error}"
        ) from None


def check_sizes(table: np.ndarray) -> None:
    """Refuse a missing or huge value, and a column of tiny values."""
    cells = table.ravel(order="K")
    # One quick sum clears ordinary data. NaN fails every comparison.
    with np.errstate(all="ignore"):
        ordinary = np.einsum("i,i", cells, cells) < NO_TIME**2
    if not ordinary:
        usable = ((abs(table) < LARGEST) & (table != NO_TIME)).all(axis=1)
        if not usable.all():
            i = usable.argmin()
            raise ValueError(f"Row {i} has NaN, infinity or a huge value.")
    # Nearly always, the first rows show that no column is tiny.
    suspects = np.flatnonzero(abs(table[0]) < SMALLEST)
    for rows in (256, 4096, len(table)):
        if len(suspects) == 0:
            return
        sizes = abs(table[:rows, suspects]).max(axis=0)
        suspects = suspects[sizes < SMALLEST]
    if sizes[sizes < SMALLEST].any():
        raise ValueError("A column's values are all below 1e-100.")


def as_arrays(X: ArrayLike, y: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
    """Return X and y as float arrays, or say what is wrong with them."""
    X, y = as_floats(X), as_floats(y)
    if y.ndim != 1:
        raise ValueError("y must be flat, with one number for each row.")
    if X.ndim > 0 and len(X) != len(y):
        raise ValueError(f"X has {len(X)} rows but y has {len(y)} values.")
    if len(y) == 0:
        raise ValueError("There are no rows to fit.")
    if X.ndim != 2 or X.size == 0:
        raise ValueError("X must be rows of features, as in [[30], [50]].")
    check_sizes(X)
    check_sizes(y[:, None])
    return X, y
