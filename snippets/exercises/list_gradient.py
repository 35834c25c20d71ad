"""Exercise: the gradient for any number of features, with lists."""

from snippets.exercises.common.cases import TABLES, random_table
from snippets.exercises.common.mistakes import (
    FIRST_ROW,
    GRADIENT,
    INDEX,
    LAST_ROW,
    NO_X,
    THREE_ROWS,
)
from snippets.exercises.grader.exercise import Exercise, _
from snippets.pure_python import predict


def gradient(
    theta: list[float], X: list[list[float]], y: list[float]
) -> list[float]:
    """Return the partial derivative of J for each parameter."""
    m = len(y)
    grad = [0.0] * len(theta)
    for row, target in zip(X, y):
        residual = predict(theta, row) - target
        features = [1] + row  # the intercept's feature is always 1
        for j in range(len(theta)):
            grad[j] += residual * features[j] / m
    return grad


EXERCISE = Exercise(
    gradient,
    supplied=[predict],
    rules=_(
        "`X` is a list of rows, each a list of features, and `y` has a target "
        "for each row. `theta` holds the intercept, then a slope for each "
        "feature. Return a list as long as `theta`, in the same order."
    ),
    cases=[*TABLES, ([1, 2, -1, 3, 0.5], [[2, 2, 0, -1]], [4])],
    random_case=random_table,
    mistakes={
        **GRADIENT,
        NO_X: {"* features[j]": ""},
        THREE_ROWS: {"len(y)": "3"},
        FIRST_ROW: {"zip(X, y)": "zip(X, y[:1])"},
        INDEX: {"- target": "- y[X.index(row)]"},
        LAST_ROW: {"+=": "="},
        _(
            "You divide by the number of parameters or features. The mean is "
            "over the rows."
        ): [{"len(y)": "len(theta)"}, {"len(y)": "len(X[0])"}],
        _(
            "The intercept's part is missing. It acts like the slope of a "
            "feature that is always 1."
        ): [
            {"[1] + row": "row + [0]"},
            {"[1] + row": "[0] + row"},
            {"return grad": "return grad[1:]"},
        ],
    },
)
