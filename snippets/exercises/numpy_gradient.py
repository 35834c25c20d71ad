"""Exercise: the gradient, with arrays."""

import numpy as np

from snippets.exercises.common.arrays import ARRAYS, random_arrays
from snippets.exercises.common.mistakes import (
    BROADCAST,
    GRADIENT,
    NO_X,
    THREE_ROWS,
)
from snippets.exercises.grader.exercise import Exercise, _


def gradient(theta: np.ndarray, X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Return the gradient of J, computed with whole arrays."""
    m = len(y)
    r = X @ theta - y
    return X.T @ r / m


EXERCISE = Exercise(
    gradient,
    rules=_(
        "`X` has shape `(m, d + 1)`, and its first column is all ones. "
        "`theta` has shape `(d + 1,)` and `y` has shape `(m,)`. Return an "
        "array with the shape of `theta`."
    ),
    loops_allowed=False,
    cases=ARRAYS,
    random_case=random_arrays,
    mistakes={
        **GRADIENT,
        NO_X: {"X.T": "np.ones_like(X.T)"},
        THREE_ROWS: {"len(y)": "3"},
        # The table can be returned as it is, or be made smaller.
        BROADCAST: [
            {"theta - y": table, "X.T @ r": f"(X.T @ r){then}"}
            for table in ("theta - y[:, None]", "theta[:, None] - y")
            for then in ("", ".ravel()", ".sum(axis=1)", ".mean(axis=1)")
        ],
        _(
            "You add everything into one number. The gradient has one for "
            "each parameter."
        ): {"X.T @ r": "np.sum(X.T @ r)"},
        _(
            "You multiply X.T by the residuals with *, which works entry by "
            "entry and adds nothing up. The matrix product, @, also sums over "
            "the houses."
        ): [{"X.T @ r": "X.T * r"}, {"X.T @ r / m": "X.T * r"}],
    },
)
