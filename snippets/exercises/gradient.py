"""Exercise: the gradient for a line."""

from snippets.exercises.common.cases import LINES, random_line
from snippets.exercises.common.mistakes import GRADIENT, NO_X, ROWS, SWAPPED
from snippets.exercises.grader.exercise import Exercise, _
from snippets.one_feature import predict


def gradient(
    theta0: float, theta1: float, xs: list[float], ys: list[float]
) -> tuple[float, float]:
    """Return the two partial derivatives of J."""
    m = len(xs)
    residuals = [predict(theta0, theta1, x) - y for x, y in zip(xs, ys)]
    grad0 = sum(residuals) / m
    grad1 = sum(r * x for r, x in zip(residuals, xs)) / m
    return grad0, grad1


EXERCISE = Exercise(
    gradient,
    supplied=[predict],
    rules=_(
        "J is half the mean of the squared residuals. Return two numbers: how "
        "fast J grows with `theta0`, then with `theta1`."
    ),
    cases=[*LINES, (1, 2, [3], [9])],
    random_case=random_line,
    mistakes={
        **GRADIENT,
        **ROWS,
        NO_X: {"r * x": "r"},
        SWAPPED: {"grad0, grad1": "grad1, grad0"},
    },
)
