"""Exercise: the cost of a line."""

from snippets.exercises.common.cases import LINES, random_line
from snippets.exercises.common.mistakes import COST, ROWS
from snippets.exercises.grader.exercise import Exercise, _
from snippets.one_feature import predict


def cost(
    theta0: float, theta1: float, xs: list[float], ys: list[float]
) -> float:
    """Return the cost J of a line."""
    m = len(xs)
    residuals = [predict(theta0, theta1, x) - y for x, y in zip(xs, ys)]
    return sum(r**2 for r in residuals) / (2 * m)


EXERCISE = Exercise(
    cost,
    supplied=[predict],
    rules=_(
        "`xs` and `ys` are lists of the same length, which may be any. Return "
        "one number: half the mean of the squared residuals."
    ),
    cases=[*LINES, (1, 2, [3], [4])],
    random_case=random_line,
    mistakes={
        **COST,
        **ROWS,
        _(
            "A sign is wrong: you add the target to the prediction. A "
            "residual is the gap between them."
        ): {"- y": "+ y"},
    },
)
