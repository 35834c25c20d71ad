"""Exercise: an R² that charges for each feature."""

import numpy as np

from snippets.exercises.common.arrays import floats
from snippets.exercises.grader.draw import Draw
from snippets.exercises.grader.exercise import Exercise, _


def adjusted_r_squared(y: np.ndarray, h: np.ndarray, d: int) -> float:
    """Return the adjusted R² of a model with d features."""
    m = len(y)
    sse = np.sum((y - h) ** 2)
    sst = np.sum((y - np.mean(y)) ** 2)
    left_over = sse / (m - d - 1)
    total = sst / (m - 1)
    return 1 - left_over / total


def random_case(draw: Draw) -> tuple:
    """Return targets, their least-squares predictions, and d."""
    d = draw.whole(1, 3)
    X, y = floats(*draw.table(columns=d))
    X = np.column_stack([np.ones(len(y)), X])
    return y, X @ np.linalg.pinv(X) @ y, d


EXERCISE = Exercise(
    adjusted_r_squared,
    rules=_(
        "`y` and `h` are NumPy arrays with one number for each house, so `m` "
        "is `len(y)`. `y - h` subtracts house by house."
    ),
    cases=[
        (*floats([1, 3, 3, 5], [2, 2, 4, 4]), 1),
        (*floats([130, 260, 390, 420, 550], [150, 250, 350, 450, 550]), 1),
        (*floats([1, 3, 4, 6, 8, 8], [2, 2, 5, 5, 8, 8]), 2),
        (*floats([1, 7, 2, 8], [4, 4, 5, 5]), 1),  # below zero
    ],
    random_case=random_case,
    mistakes={
        _(
            "That is the plain R². Divide each sum of squares by its degrees "
            "of freedom."
        ): {" / (m - d - 1)": "", " / (m - 1)": ""},
        _("The intercept costs a degree of freedom too."): {
            "m - d - 1": "m - d"
        },
        _("Each of the d features costs a degree of freedom."): {
            "m - d - 1": "m - 2"
        },
        _("SST has m - 1 degrees of freedom, since the mean was fitted."): {
            "(m - 1)": "m"
        },
        _("That is the share left over. Take it away from 1."): {
            "1 - left_over": "left_over"
        },
    },
)
