"""Exercise: one step of gradient descent."""

from snippets.exercises.common.cases import ALPHAS, LINES, random_step
from snippets.exercises.common.mistakes import SAME_POINT, STEP
from snippets.exercises.grader.exercise import Exercise, _
from snippets.one_feature import gradient, predict


def one_step(
    theta0: float,
    theta1: float,
    xs: list[float],
    ys: list[float],
    alpha: float,
) -> tuple[float, float]:
    """Return the parameters after one step downhill."""
    grad0, grad1 = gradient(theta0, theta1, xs, ys)
    theta0 = theta0 - alpha * grad0
    theta1 = theta1 - alpha * grad1
    return theta0, theta1


EXERCISE = Exercise(
    one_step,
    supplied=[predict, gradient],
    rules=_(
        "`alpha` is the learning rate. Return two numbers: the new `theta0`, "
        "then the new `theta1`."
    ),
    cases=[(*line, alpha) for line, alpha in zip(LINES, ALPHAS)],
    random_case=random_step,
    mistakes={**STEP, **SAME_POINT},
)
