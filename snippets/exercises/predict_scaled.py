"""Exercise: predicting with parameters of standardised features."""

import numpy as np

from snippets.exercises.common.arrays import SCALED, random_scaled
from snippets.exercises.common.mistakes import BRACKETS, NO_INTERCEPT
from snippets.exercises.grader.exercise import Exercise, _


def predict_scaled(
    theta: np.ndarray, means: np.ndarray, stds: np.ndarray, row: np.ndarray
) -> float:
    """Return the prediction for a new row, given in the data's units."""
    z = (row - means) / stds
    return theta[0] + theta[1:] @ z


EXERCISE = Exercise(
    predict_scaled,
    rules=_(
        "`theta`, `means` and `stds` are the standardised model (intercept "
        "first) and each feature's mean and standard deviation. The array "
        "`row` holds the new house's features, in the original units. Return "
        "one number."
    ),
    cases=SCALED,
    random_case=random_scaled,
    mistakes={
        _(
            "The new row is not scaled. theta expects standardised features, "
            "so it reads 40 pyeong as 40 standard deviations above the mean."
        ): {"(row - means) / stds": "row"},
        _(
            "The new row is only half standardised. It needs both of the "
            "steps that the training rows went through."
        ): [{" / stds": ""}, {" - means": ""}],
        BRACKETS: {"(row - means)": "row - means"},
        NO_INTERCEPT: {"theta[0] + ": ""},
    },
)
