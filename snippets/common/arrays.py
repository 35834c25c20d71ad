"""Check the data that a caller gives to `fit`, and return it as arrays."""

import re

import numpy as np
from numpy.typing import ArrayLike

# Beyond these sizes, the squares of the values leave the range of a float.
SMALLEST, LARGEST = 1e-100, 1e100
DATE_TYPE = re.compile("date|time|duration|period|NaT", re.IGNORECASE)


def refuse_dates(name: object, kind: object) -> None:
    """Raise for a type of date, whose number depends on how it is stored."""
    if DATE_TYPE.match(str(kind)):
        raise ValueError(
            f"{name} holds dates or times. "
            "Convert them to numbers, such as days since the first date."
        )


def as_floats(values: ArrayLike, name: str) -> np.ndarray:
    """Return an array of floats, with NaN for any masked value."""
    if hasattr(values, "columns") and hasattr(values, "dtypes"):
        for column, kind in zip(values.columns, values.dtypes):
            refuse_dates(column, kind)
    rows = values if isinstance(values, list | tuple) else [values]
    masked = np.ma.MaskedArray in set(map(type, rows))
    try:
        array = np.ma.asarray(values) if masked else np.asarray(values)
    except ValueError:
        raise ValueError("Every row must have the same length.") from None
    refuse_dates(name, array.dtype.type.__name__)
    if array.dtype == object:
        for kind in set(map(type, array.flat)):
            refuse_dates(name, kind.__name__)
    try:
        return np.asarray(
            np.ma.filled(array.astype(float, copy=False), np.nan)
        )
    except (TypeError, ValueError, OverflowError) as error:
        raise ValueError(f"{name} must hold numbers: {error}") from None


def check_sizes(table: np.ndarray) -> None:
    """Refuse a missing or huge value, and a column of tiny values."""
    # NaN fails every comparison, so this catches it too.
    if not (table.min() > -LARGEST and table.max() < LARGEST):
        i = (abs(table) < LARGEST).all(axis=1).argmin()
        raise ValueError(f"Row {i} has NaN, infinity or a huge value.")
    # A column can be tiny throughout only if its first rows are.
    starts_tiny = abs(table[:100]).max(axis=0) < SMALLEST
    for column in np.flatnonzero(starts_tiny):
        if 0 < abs(table[:, column]).max() < SMALLEST:
            raise ValueError("A column's values are all below 1e-100.")


def as_arrays(X: ArrayLike, y: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
    """Return X and y as float arrays, or say what is wrong with them."""
    X, y = as_floats(X, "X"), as_floats(y, "y")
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


def check_independent(
    Z: np.ndarray, offsets: np.ndarray, limit: float
) -> None:
    """Raise if a standardised feature nearly repeats a mix of the others."""
    Z = Z - Z.mean(axis=0)
    # An offset is a mean in standard deviations: it makes rounding coarser.
    rounding = np.maximum(1e-13, 1e-15 * abs(offsets))
    rank = np.linalg.matrix_rank(Z / rounding, tol=len(Z) ** 0.5)
    sizes = np.linalg.svd(Z, compute_uv=False)
    # The method ignores a mix below its limit, which is right only for zero.
    if np.count_nonzero(sizes > limit * sizes[0]) != rank:
        raise ArithmeticError(
            "One feature is too nearly a mix of the others. "
            "Remove it, or look for an extreme row."
        )
