"""Exercise: give a descent momentum."""

# ruff: noqa: F402
import numpy as np

from snippets.exercises.common.arrays import ARRAYS, gradient, random_arrays
from snippets.exercises.common.cases import ALPHAS
from snippets.exercises.common.mistakes import LOOP, UPHILL
from snippets.exercises.grader.draw import Draw
from snippets.exercises.grader.exercise import Exercise, _


def add_momentum(
    theta: np.ndarray,
    X: np.ndarray,
    y: np.ndarray,
    alpha: float,
    beta: float,
    steps: int,
) -> np.ndarray:
    """Return the parameters that a descent with momentum reaches."""
    velocity = np.zeros(len(theta))
    for _ in range(steps):
        grad = gradient(theta, X, y)
        velocity = beta * velocity + grad
        theta = theta - alpha * velocity
    return theta


PLAIN = {
    "    velocity = np.zeros(len(theta))\n": "",
    "        velocity = beta * velocity + grad\n": "",
    "velocity": "grad",
}
BETAS, STEPS = [0.9, 0.5, 0, 0.97, 0.8, 0.3], [2, 3, 4, 12, 30, 1]


def random_case(draw: Draw) -> tuple:
    """Return theta, X, y, alpha, beta and steps."""
    alpha, beta = draw.choice([0.002, 0.01]), draw.choice([0, 0.4, 0.75, 0.9])
    return *random_arrays(draw), alpha, beta, draw.whole(0, 8)


EXERCISE = Exercise(
    add_momentum,
    supplied=[gradient],
    opening=PLAIN,
    rules=_(
        "The velocity starts at zero. At each step it keeps the share `beta` "
        "of itself and gains the whole gradient; then `theta` moves against "
        "it, by `alpha` times the velocity. Take exactly `steps` steps, and "
        "return `theta`."
    ),
    cases=[
        *(
            (*a, b / 2, c, d)
            for a, b, c, d in zip(
                ARRAYS, ALPHAS[:3] + [0.02, 0.03, 0.7], BETAS, STEPS
            )
        ),
        (*ARRAYS[1], 0.1, 0.9, 0),
    ],
    random_case=random_case,
    mistakes={
        **LOOP,
        UPHILL: {"- alpha": "+ alpha"},
        _(
            "This is still plain descent: nothing of one step's velocity "
            "reaches the next."
        ): PLAIN,
        _(
            "You scale the gradient by 1 - beta. Some books do, but here the "
            "velocity gains the whole gradient."
        ): {"+ grad": "+ (1 - beta) * grad"},
        _(
            "theta moves by the previous step's velocity. Update the velocity "
            "first."
        ): {
            "velocity = beta": "old, velocity = velocity, beta",
            "alpha * velocity": "alpha * old",
        },
        _("The velocity never fades. Multiply it by beta at each step."): {
            "beta * ": ""
        },
    },
)
