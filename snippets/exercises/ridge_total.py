"""Exercise: the squared errors plus ridge's penalty."""

import numpy as np

from snippets.exercises.common.arrays import floats
from snippets.exercises.grader.draw import Draw
from snippets.exercises.grader.exercise import Exercise, _


def ridge_total(
    residuals: np.ndarray, theta: np.ndarray, penalty: float
) -> float:
    """Return the squared errors plus the penalty on the slopes."""
    errors = np.sum(residuals**2)
    slopes = theta[1:]
    return errors + penalty * np.sum(slopes**2)


def random_case(draw: Draw) -> tuple:
    """Return residuals, parameters and a strength."""
    residuals = draw.numbers(draw.whole(4, 8))
    theta = draw.numbers(draw.whole(3, 6))
    return *floats(residuals, theta), draw.positive()


EXERCISE = Exercise(
    ridge_total,
    rules=_(
        "The array `residuals` holds the miss on each row. The array `theta` "
        "holds the intercept first, then the slopes. `penalty` is the "
        "strength λ. Return one number."
    ),
    cases=[
        (*floats([-2, 2], [0, 2]), 2),
        (*floats([1, -3, 0], [10, 2, -1]), 3),
        (*floats([1, 2], [5, 4]), 0),
    ],
    random_case=random_case,
    mistakes={
        _("The intercept pays a penalty too. Leave theta[0] out."): {
            "theta[1:]": "theta"
        },
        _("That is the lasso's penalty. Ridge squares each slope."): {
            "slopes**2": "abs(slopes)"
        },
        _("Add up the squared residuals, without taking their mean."): {
            "np.sum(residuals": "np.mean(residuals"
        },
        _("Multiply the squared slopes by the strength, penalty."): {
            "penalty * ": ""
        },
    },
)
