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
        "`row` holds the new house's features, in the original units. For "
        "example, take `theta = [100, 20]` (intercept first), `means = [3]`, "
        "`stds = [4]` and `row = [11]`. Then z is (11 - 3) / 4 = 2, so return"
        " 100 + 20 × 2 = 140. With more features, add each slope × its own z."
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
