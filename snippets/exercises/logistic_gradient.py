"""Exercise: the same loop, for yes or no."""

from snippets.beyond.logistic import logistic_gradient, sigmoid
from snippets.exercises.common.arrays import ARRAYS, floats, random_arrays
from snippets.exercises.common.mistakes import DOWNHILL, TOTAL
from snippets.exercises.grader.draw import Draw
from snippets.exercises.grader.exercise import Exercise, _


def random_case(draw: Draw) -> tuple:
    """Return theta, X and targets that are 0 or 1."""
    theta, X, y = random_arrays(draw)
    return floats(theta / 16, X, y > 0)


EXERCISE = Exercise(
    logistic_gradient,
    supplied=[sigmoid],
    rules=_(
        "`X` has a row for each student: a 1, then the features. `y` holds a "
        "0 or a 1 for each student. `sigmoid` is ready to use, and takes a "
        "whole array. Return an array with one gradient for each number in "
        "`theta`."
    ),
    cases=[
        floats([-3, 0.125], ARRAYS[0][1], [0, 1, 0]),
        *(floats(theta / 4, X, y > y.mean()) for theta, X, y in ARRAYS[1:]),
    ],
    random_case=random_case,
    mistakes={
        TOTAL: {"/ len(y)": ""},
        DOWNHILL: {"X.T": "-X.T"},
        _(
            "That is linear regression's gradient. Turn the line's value into "
            "a probability first."
        ): {"sigmoid": ""},
        _(
            "The sigmoid is applied to the residual. Apply it to the line's "
            "value, and then subtract y."
        ): {") - y": " - y)"},
        _(
            "You round the probabilities to 0 or 1. The gradient needs them "
            "as they are."
        ): [
            {"sigmoid(X @ theta)": "(X @ theta > 0)"},
            {"sigmoid(X @ theta)": "(X @ theta >= 0)"},
        ],
        _(
            "You multiply by the sigmoid's slope, as squared error would "
            "need. With the log loss that factor cancels."
        ): {"@ r": "@ (r * (r + y) * (1 - r - y))"},
    },
)
