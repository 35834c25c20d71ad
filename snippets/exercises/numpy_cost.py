"""Exercise: the cost, with arrays."""

import numpy as np

from snippets.exercises.common.arrays import ARRAYS, random_arrays
from snippets.exercises.common.mistakes import BROADCAST, COST, THREE_ROWS
from snippets.exercises.grader.exercise import Exercise, _


def cost(theta: np.ndarray, X: np.ndarray, y: np.ndarray) -> float:
    """Return the cost J, computed with whole arrays."""
    m = len(y)
    r = X @ theta - y
    return np.sum(r**2) / (2 * m)


EXERCISE = Exercise(
    cost,
    rules=_(
        "`X` has shape `(m, d + 1)`, and its first column is all ones. "
        "`theta` has shape `(d + 1,)` and `y` has shape `(m,)`. Return one "
        "number: half the mean of the squared residuals."
    ),
    loops_allowed=False,
    cases=ARRAYS,
    random_case=random_arrays,
    mistakes={
        **COST,
        THREE_ROWS: {"len(y)": "3"},
        # The table can be summed, averaged or multiplied by itself.
        BROADCAST: [
            {"theta - y": table, "np.sum(r**2)": total}
            for table in ("theta - y[:, None]", "theta[:, None] - y")
            for total in (
                "np.sum(r**2)",
                "np.sum(r**2) / m",
                "sum(r**2)",
                "r @ r",
                "r.T @ r",
            )
        ],
        _("You return a number for each row. J adds them into one."): {
            "np.sum": ""
        },
    },
)
