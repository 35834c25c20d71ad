"""Exercise: the hypothesis."""

from snippets.exercises.common.mistakes import NO_INTERCEPT
from snippets.exercises.grader.exercise import Exercise, _


def predict(theta0: float, theta1: float, x: float) -> float:
    """Return the price that the line predicts for the area x."""
    return theta0 + theta1 * x


EXERCISE = Exercise(
    predict,
    rules=_(
        "`theta0` is the line's intercept and `theta1` is its slope. The "
        "same formula holds for negative numbers and decimals. Return one "
        "number."
    ),
    cases=[
        (5000, 1000, 30),
        (1, 2, 4),
        (3000, 1050, 25.5),
        (-3.25, 0.5, -7),
        (2.5, -1.5, 0.125),
        (7, 3, 0),
        (0, -0.37, 1234.567),
    ],
    random_case=lambda draw: tuple(draw.numbers(3)),
    mistakes={
        _(
            "The two parameters have changed places. Which of them is the "
            "height of the line where x is 0?"
        ): {"theta0 + theta1": "theta1 + theta0"},
        NO_INTERCEPT: {"theta0 + ": ""},
        _(
            "The intercept is multiplied by x too. It should count the same, "
            "whatever x is."
        ): {"theta0 + theta1": "(theta0 + theta1)"},
        _(
            "Your line is always the lesson's first guess. Use theta0 and "
            "theta1."
        ): {"theta0 + theta1": "5000 + 1000"},
        _("Only the whole part of x counts. An area may be 25.5 pyeong."): [
            {"* x": "* int(x)"},
            {"* x": "* len(range(int(x)))"},
        ],
    },
)
