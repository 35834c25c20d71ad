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
        "`X` has shape `(m, d)`, with no ones column, and `y` has shape "
        "`(m,)`. `train` and `test` are arrays of row numbers. Return one "
        "number: the root of the mean squared residual on the test rows, for "
        "a model fitted to the training rows."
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
