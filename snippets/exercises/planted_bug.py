"""Exercise: find the bug in a descent that runs without an error."""

# ruff: noqa: F402
from snippets.exercises.common.cases import DESCENTS, random_descent
from snippets.exercises.common.mistakes import LAST_ROW, LOOP, STEP
from snippets.exercises.grader.exercise import Exercise, _


def train(
    theta0: float,
    theta1: float,
    xs: list[float],
    ys: list[float],
    alpha: float,
    steps: int,
) -> tuple[float, float]:
    """Return the parameters that gradient descent reaches."""
    m = len(xs)
    for _ in range(steps):
        sum0 = 0.0
        sum1 = 0.0
        for x, y in zip(xs, ys):
            residual = theta0 + theta1 * x - y
            sum0 += residual
            sum1 += residual * x
        theta0 = theta0 - alpha * sum0 / m
        theta1 = theta1 - alpha * sum1 / m
    return theta0, theta1


BUG = {
    "        sum0 = 0.0\n        sum1 = 0.0\n": "",
    "m = len(xs)": "m = len(xs)\n    sum0 = 0.0\n    sum1 = 0.0",
}

EXERCISE = Exercise(
    train,
    opening=BUG,
    rules=_(
        "`train` should take exactly `steps` steps of gradient descent on J, "
        "and return `theta0, theta1`. It has one bug."
    ),
    cases=DESCENTS,
    random_case=random_descent,
    mistakes={
        **STEP,
        **LOOP,
        _(
            "The bug is still there. The first step is right and the second "
            "is not: what does the second inherit from the first?"
        ): BUG,
        _(
            "Half mended: one of the two sums still carries over from step to "
            "step."
        ): [
            BUG | {"        for x": "        sum0 = 0.0\n        for x"},
            BUG | {"        for x": "        sum1 = 0.0\n        for x"},
        ],
        LAST_ROW: {"+=": "="},
    },
)
