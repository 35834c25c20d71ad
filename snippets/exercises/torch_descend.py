"""Exercise: what PyTorch's loop computes, in NumPy."""

import numpy as np

from snippets.exercises.common.arrays import floats, random_arrays
from snippets.exercises.grader.draw import Draw
from snippets.exercises.grader.exercise import Exercise, _


def torch_descend(
    theta: np.ndarray, X: np.ndarray, y: np.ndarray, lr: float, steps: int
) -> np.ndarray:
    """Return the parameters after some steps down the mean squared error."""
    for _step in range(steps):
        r = X @ theta - y
        grad = 2 * X.T @ r / len(y)
        theta = theta - lr * grad
    return theta


def random_case(draw: Draw) -> tuple:
    """Return theta, X, y, a learning rate and a number of steps."""
    return *random_arrays(draw), draw.positive() / 1000, draw.whole(2, 5)


ROWS = floats([0, 1], [[1, 1], [1, 3], [1, 2]], [3, 5, 6])

EXERCISE = Exercise(
    torch_descend,
    rules=_(
        "`X` has its column of ones, and `y` is flat. Return the array of "
        "parameters that `mse_loss` and `SGD` reach after `steps` steps."
    ),
    cases=[(*ROWS, 0.1, 1), (*ROWS, 0.1, 2), (*ROWS, 0.1, 0)],
    random_case=random_case,
    mistakes={
        _(
            "These are the steps for our J. The mean squared error is 2J, so "
            "its gradient is twice as large."
        ): {"2 * X.T": "X.T"},
        _(
            "You add up over the rows. mse_loss is a mean, so divide its "
            "gradient by the number of rows."
        ): {"/ len(y)": ""},
    },
)
