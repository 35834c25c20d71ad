"""Exercise: knowing when to stop."""

# ruff: noqa: F402
import numpy as np

from snippets.exercises.common.arrays import ARRAYS, floats, gradient
from snippets.exercises.grader.draw import Draw
from snippets.exercises.grader.exercise import Exercise, _


def converge(
    X: np.ndarray, y: np.ndarray, alpha: float, max_steps: int
) -> np.ndarray:
    """Descend from zero, and stop once the gradient is negligible."""
    theta = np.zeros(X.shape[1])
    negligible = 1e-12 * np.max(np.abs(y))
    for _ in range(max_steps):
        grad = gradient(theta, X, y)
        if np.all(np.abs(grad) <= negligible):
            return theta
        theta = theta - alpha * grad
    raise ArithmeticError("The steps ran out before the descent arrived.")


X, Y = floats([[1, -1.5], [1, -0.5], [1, 0.5], [1, 1.5]], [2, 7, 6, 8])


def random_case(draw: Draw) -> tuple:
    """Return a descent with far too few steps, or with plenty."""
    corners = [[1, a, b] for a in (-1, 1) for b in (-0.75, 0.75)]
    rows, targets = floats(draw.shuffled(corners * 2), draw.numbers(8))
    scale, alpha = draw.choice([1e-8, 1, 1e5]), draw.choice([0.5, 0.8, 1.25])
    return rows, targets * scale, alpha, draw.choice([5, 300, 300])


EXERCISE = Exercise(
    converge,
    supplied=[gradient],
    rules=_(
        "Step from zeros at the rate `alpha`. Return `theta` as soon as "
        "`np.max(np.abs(grad)) <= 1e-12 * np.max(np.abs(y))`. If `max_steps` "
        "steps are not enough, raise `ArithmeticError`. For example, with `X "
        "= [[1, -1], [1, 1]]`, `y = [2, 6]` and `alpha = 0.5`, 100 steps are "
        "enough to return about `[4, 2]`, but 3 are not."
    ),
    cases=[
        (X, Y, 0.5, 100),
        (X, -Y, 0.5, 100),
        (X, Y, 0.5, 25),  # too few steps
        (X, Y, 0.1, 100),  # too small a rate
        (X, Y, 0.02, 2000),
        (X * [1, 4], Y, 0.08, 500),  # a larger rate would diverge
        (X * [1, 0.5], Y, 1.0, 100),  # theta0 arrives long before theta1
        (X * [1, 2], Y, 0.2, 200),  # and theta1 long before theta0
        (np.c_[X, [0.5, -0.5, -0.5, 0.5]], Y, 1.0, 150),
        (X, Y * 1e-9, 0.5, 100),  # any fixed threshold stops too soon
        # theta1's gradient stays just under the threshold, and theta1 drifts
        # if the descent goes on. Then it stays just over.
        (X * [1, 3.5e-12], -Y, 1.0, 2000),
        (X * [1, 4e-12], Y, 1.0, 50),
        (*ARRAYS[0][1:], 0.001, 50),
        (*floats([[1, -1], [1, 1]], [4, 0]), 0.5, 100),  # the parts cancel
        (X, Y, 1e-15, 10),  # tiny steps, far from the minimum
        # Each of two parts is just under the threshold.
        (np.c_[X, X[:, 1]] * [1, 3.5e-12, 3.5e-12], Y, 1.0, 50),
    ],
    random_case=random_case,
    mistakes={
        _(
            "A large negative gradient passes your test for being small. "
            "Compare its size, whatever its sign."
        ): {"np.abs(grad)": "grad"},
        _(
            "You stop when any one part of the gradient is small. The other "
            "parameters may still have far to go."
        ): {"np.all": "np.any"},
        _(
            "You add the parts of the gradient, so a positive one can cancel "
            "a negative one. Test the size of each part."
        ): [
            {"abs(grad)": "abs(grad.sum())"},
            {"abs(grad)": "abs(grad.mean())"},
        ],
        _(
            "You test the size of the step. A tiny learning rate makes that "
            "small even far from the minimum. Test the gradient itself."
        ): {"abs(grad)": "abs(alpha * grad)"},
        _(
            "You test the length of the whole gradient. The rule here is "
            "about each part by itself."
        ): {"np.abs(grad)": "np.linalg.norm(grad)"},
        _(
            "When the steps run out, you return theta as if it were the "
            "answer. Raise the error, so that the caller knows."
        ): {"raise": "return theta  #"},
        _(
            "Your threshold does not follow the size of y, so tiny targets "
            "stop the descent too soon."
        ): {"np.max(np.abs(y))": "1"},
        _(
            "With negative targets your threshold is negative, and is never "
            "reached. Use the sizes of the targets."
        ): {"np.abs(y)": "y"},
    },
)
