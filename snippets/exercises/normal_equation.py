"""Exercise: the normal equation."""

import numpy as np

from snippets.exercises.common.arrays import ARRAYS, random_arrays
from snippets.exercises.grader.exercise import Exercise, _


def normal_equation(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Return the intercept and slopes of the best fit."""
    return np.linalg.solve(X.T @ X, X.T @ y)


SOLVE = "np.linalg.solve(X.T @ X, X.T @ y)"

EXERCISE = Exercise(
    normal_equation,
    rules=_(
        "`X` is a NumPy array with a row for each house, and its first column"
        " is already all ones. `y` is an array of the prices. Assume that the"
        " equations have just one answer. Return it as an array, with the "
        "intercept first."
    ),
    loops_allowed=False,
    cases=[(X, y) for theta, X, y in ARRAYS],
    random_case=lambda draw: random_arrays(draw)[1:],
    mistakes={
        _(
            "You divide entry by entry. That does not undo a matrix product: "
            "the equations have to be solved together, by np.linalg.solve."
        ): [
            {SOLVE: "X.T @ y / (X.T @ X)"},
            {SOLVE: "1 / (X.T @ X) @ X.T @ y"},
        ],
        _(
            "You multiply by X.T @ X. It stands beside theta in the equation, "
            "so it has to be undone."
        ): {"linalg.solve": "matmul"},
        _(
            "You use * between a matrix and a vector. That works entry by "
            "entry; a matrix product is written with @."
        ): {SOLVE: "np.linalg.inv(X.T @ X) * (X.T @ y)"},
        _("The ones column is left out, and the intercept with it."): {
            "X": "X[:, 1:]"
        },
        _("Only one side of your equation is divided by m."): [
            {"@ X": "@ X / len(y)"},
            {"@ y": "@ y / len(y)"},
        ],
    },
)
