"""Exercise: let every row be held out once."""

import numpy as np

from snippets.exercises.common.arrays import SAMPLES, fit, floats, predict
from snippets.exercises.common.mistakes import LEAK, NO_ROOT, TRAINING_ERROR
from snippets.exercises.grader.draw import Draw
from snippets.exercises.grader.exercise import Exercise, _


def cross_validate(
    X: np.ndarray, y: np.ndarray, folds: np.ndarray
) -> list[float]:
    """Return the held-out RMSE of each fold."""
    errors = []
    for fold in range(folds.max() + 1):
        test = folds == fold  # True for the rows of this fold
        train = folds != fold
        theta = fit(X[train], y[train])
        residuals = predict(theta, X[test]) - y[test]
        errors.append(np.sqrt(np.mean(residuals**2)))
    return errors


def random_case(draw: Draw) -> tuple:
    """Return X, y and folds in no order."""
    X, y = floats(*draw.table(rows=13))
    count = draw.whole(3, 5)
    return X, y, np.array(draw.shuffled(i % count for i in range(13)))


EXERCISE = Exercise(
    cross_validate,
    supplied=[fit, predict],
    rules=_(
        "`X` is a table with a row for each house and a column for each "
        "feature, and `y` holds the prices. Two functions are ready to use: "
        "`theta = fit(X, y)` finds the intercept and the coefficients, and "
        "`predict(theta, X)` returns a prediction for each row. The folds are "
        "numbered from 0 to `folds.max()`. For each in turn, fit to all the "
        "other rows and measure the RMSE on the fold's own: "
        "`np.sqrt(np.mean(misses**2))`, where a miss is a prediction minus "
        "its price. Return the list of these RMSEs, fold 0 first."
    ),
    cases=[
        (*SAMPLES[sample], np.array(folds))
        for sample, folds in [
            (0, [0, 1, 2, 0, 1, 2]),
            (0, [1, 1, 0, 0, 1, 0]),
            (1, [2, 0, 1, 1, 0, 2, 0]),
            (1, [3, 6, 0, 2, 5, 1, 4]),
            (2, [3, 0, 0, 1, 2, 3, 1, 0]),
            (3, [0, 1, 0, 2, 1, 2, 0, 2, 1, 0, 2, 0]),
        ]
    ],
    random_case=random_case,
    mistakes={
        LEAK: {"[train]": ""},
        TRAINING_ERROR: {"[test]": "[train]"},
        NO_ROOT: {"np.sqrt": ""},
        _(
            "You fit to the fold and test on the rest. It goes the other way "
            "round."
        ): {"[train]": "[~train]", "[test]": "[~test]"},
        _(
            "The last fold is missing. The numbers start at 0, so there is "
            "one more fold than the largest number."
        ): {" + 1": ""},
        _(
            "That is the mean over the folds. Return each fold's RMSE, so "
            "that their spread shows too."
        ): {"return errors": "return np.mean(errors)"},
    },
)
