"""Exercise: the hypothesis for any number of features."""

from snippets.exercises.common.cases import TABLES
from snippets.exercises.common.mistakes import NO_INTERCEPT
from snippets.exercises.grader.draw import Draw
from snippets.exercises.grader.exercise import Exercise, _


def predict(theta: list[float], row: list[float]) -> float:
    """Return the prediction for one row of features."""
    total = theta[0]
    for slope, x in zip(theta[1:], row):
        total += slope * x
    return total


def random_case(draw: Draw) -> tuple:
    """Return theta and a row."""
    d = draw.whole(1, 7)
    return draw.numbers(d + 1), draw.numbers(d)


EXERCISE = Exercise(
    predict,
    rules=_(
        "The list `row` holds one house's features, however many there are. "
        "The list `theta` holds the intercept, then one slope for each "
        "feature. Return one number."
    ),
    cases=[
        *((theta, X[0]) for theta, X, y in TABLES),
        ([2, 1, 3, 3, -1, 0.5, 4, 7], [2, 2, 5, 0, -3, 1.5, 0.25]),
    ],
    random_case=random_case,
    mistakes={
        _(
            "The slopes are one place out of line with the features. theta[0] "
            "is the intercept, and belongs to no feature."
        ): [{"theta[1:]": "theta"}, {"theta[1:]": "theta", "theta[0]": "0"}],
        NO_INTERCEPT: {"theta[0]": "0"},
        _("You add the intercept for every feature. It counts once."): {
            "theta[0]": "theta[0] * len(row)"
        },
        _("Only the first feature counts. A row may have any number."): {
            "row)": "row[:1])"
        },
    },
)
