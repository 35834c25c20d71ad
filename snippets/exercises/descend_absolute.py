"""Exercise: the same descent on another cost."""

# ruff: noqa: F402
from snippets.exercises.common.cases import LINES, random_line
from snippets.exercises.common.mistakes import INDEX, LOOP, NO_X, STEP
from snippets.exercises.grader.draw import Draw
from snippets.exercises.grader.exercise import Exercise, _
from snippets.one_feature import predict


def sign(number: float) -> int:
    """Return 1 for a positive number, -1 for a negative one, 0 for 0."""
    if number > 0:
        return 1
    if number < 0:
        return -1
    return 0


def descend_absolute(
    theta0: float,
    theta1: float,
    xs: list[float],
    ys: list[float],
    alpha: float,
    steps: int,
) -> tuple[float, float]:
    """Return the parameters after a descent on the mean absolute error."""
    m = len(xs)
    for _ in range(steps):
        sum0 = 0.0
        sum1 = 0.0
        for x, y in zip(xs, ys):
            direction = sign(predict(theta0, theta1, x) - y)
            sum0 += direction
            sum1 += direction * x
        theta0 = theta0 - alpha * sum0 / m
        theta1 = theta1 - alpha * sum1 / m
    return theta0, theta1


def random_case(draw: Draw) -> tuple:
    """Return a descent in which no residual comes to be exactly 0."""
    theta0, theta1, xs, ys = random_line(draw)
    return theta0 + 0.013, theta1, xs, ys, 0.0731, draw.whole(0, 8)


EXERCISE = Exercise(
    descend_absolute,
    supplied=[predict, sign],
    rules=_(
        "The cost is now the mean of `abs(residual)`, not halved. Where a "
        "residual is exactly 0, take its sign to be 0. Take exactly `steps` "
        "steps at the learning rate `alpha`, and return `theta0, theta1`."
    ),
    # A residual is 0 only at the start, where no rounding can tip its sign.
    cases=[
        (*LINES[0], 0.7, 2),
        (1, 2, [1, 2, 4, 5], [2, 5, 6, 8], 0.1, 1),
        (*LINES[2], 0.053, 9),
        (*LINES[3], 0.213, 12),
        (*LINES[4], 0.0231, 60),
        (*LINES[5], 0.071, 7),
        (*LINES[1], 0.1, 0),
    ],
    random_case=random_case,
    mistakes={
        **STEP,
        **LOOP,
        NO_X: {"direction * x": "direction"},
        INDEX: {"- y)": "- ys[xs.index(x)])"},
        _(
            "This is still the descent on squares. How much does abs(r) "
            "change when r grows by 1, for a large r and for a small one?"
        ): {"sign(": "("},
        _(
            "You use the size of each residual. The gradient needs the slope "
            "of abs there, not its value."
        ): {"sign(": "abs("},
        _(
            "Only a residual of exactly 0 goes wrong. It should pull neither "
            "up nor down."
        ): [{"- y)": "- y or 1)"}, {"- y)": "- y or -1)"}],
    },
)
