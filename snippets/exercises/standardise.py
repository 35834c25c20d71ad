"""Exercise: standardising the features."""

import numpy as np

from snippets.exercises.common.arrays import ARRAYS, SAMPLES, floats
from snippets.exercises.common.mistakes import BRACKETS
from snippets.exercises.grader.exercise import Exercise, _


def standardise(X: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the standardised table, and what it was scaled with."""
    means = X.mean(axis=0)
    stds = X.std(axis=0)
    return (X - means) / stds, means, stds


EXERCISE = Exercise(
    standardise,
    rules=_(
        "Return `Z, means, stds`. For example, if `X` has the rows `[1, 30]` "
        "and `[3, 10]`, then `means` is `[2, 20]`, `stds` is `[1, 10]`, and "
        "the standardised table `Z` has the rows `[-1, 1]` and `[1, -1]`. "
        "Assume that no standard deviation is 0."
    ),
    # Two columns come first: with one, a missing axis would hardly show.
    cases=[(SAMPLES[i][0],) for i in (2, 3)]
    + [(X[:, 1:],) for theta, X, y in ARRAYS],
    random_case=lambda draw: floats(draw.table()[0]),
    mistakes={
        _(
            "You take one mean and one spread for the whole table. Each "
            "column needs its own: look at the axis argument."
        ): {"axis=0": ""},
        _("Your spread is the variance. It lacks a square root."): {
            "X.std": "X.var"
        },
        _("Your spread divides by m - 1. This course divides by m."): {
            "std(": "std(ddof=1, "
        },
        _("The columns of your Z are not centred on 0."): {"(X - means)": "X"},
        _("The columns of your Z are centred, but not yet scaled."): {
            " / stds": ""
        },
        BRACKETS: {"(X - means)": "X - means"},
        _(
            "Z is right. Return the means and the spreads as well: a new "
            "house has to be scaled with them."
        ): {", means, stds": ""},
    },
)
