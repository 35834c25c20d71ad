"""Exercise: an honest error."""

import numpy as np

from snippets.exercises.common.arrays import SAMPLES, fit, floats, predict
from snippets.exercises.common.mistakes import LEAK, NO_ROOT, TRAINING_ERROR
from snippets.exercises.grader.draw import Draw
from snippets.exercises.grader.exercise import Exercise, _


def held_out_rmse(
    X: np.ndarray, y: np.ndarray, train: np.ndarray, test: np.ndarray
) -> float:
    """Return the RMSE on rows that the model has not seen."""
    theta = fit(X[train], y[train])
    residuals = predict(theta, X[test]) - y[test]
    return np.sqrt(np.mean(residuals**2))


def random_case(draw: Draw) -> tuple:
    """Return X, y and a split that leaves one row unused."""
    X, y = floats(*draw.table(rows=12))
    order = np.array(draw.shuffled(range(12)))
    return X, y, order[:7], order[8:]


EXERCISE = Exercise(
    held_out_rmse,
    supplied=[fit, predict],
    rules=_(
        "`X` is a NumPy array with a row for each house and a column for "
        "each feature, and `y` holds the prices. `train` and `test` are "
        "arrays of row numbers. Two functions are ready to use: `theta = "
        "fit(X, y)` finds the intercept and the coefficients, and "
        "`predict(theta, X)` returns a prediction for each row. Fit to the "
        "training rows, and return one number: the RMSE on the test rows. "
        "`np.mean` takes a mean, and `np.sqrt` a square root."
    ),
    cases=[
        (*SAMPLES[sample], np.array(train), np.array(test))
        for sample, train, test in [
            (0, [0, 1, 2, 3], [4, 5]),
            (0, [5, 2, 0], [3, 1, 4]),
            (1, [6, 1, 4, 3], [0, 5]),
            (2, [7, 0, 3, 4, 6], [5, 1, 2]),
            (2, [1, 2, 3, 4, 5, 6, 7], [0]),
            (3, [11, 0, 2, 9, 4, 5, 7], [1, 10, 3, 8, 6]),
        ]
    ],
    random_case=random_case,
    mistakes={
        LEAK: {"[train]": ""},
        TRAINING_ERROR: {"[test]": "[train]"},
        _("Your model is fitted to the test rows. They may only judge it."): {
            "[train]": "[test]"
        },
        NO_ROOT: {"np.sqrt": ""},
        _(
            "That is the mean absolute error. For the RMSE, take the root "
            "after the mean."
        ): {"np.sqrt(np.mean(": "np.mean(np.sqrt("},
        _(
            "There is a half under your root. It belongs to J, and not to the "
            "RMSE."
        ): {"**2": "**2 / 2"},
    },
)
