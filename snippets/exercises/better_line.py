"""Exercise: decide between two answers."""

from snippets.exercises.common.cases import TABLES, random_table
from snippets.exercises.grader.draw import Draw
from snippets.exercises.grader.exercise import Exercise, _
from snippets.pure_python import cost, predict


def better_line(
    theta: list[float],
    intercept: float,
    coef: list[float],
    X: list[list[float]],
    y: list[float],
) -> list[float]:
    """Return whichever of two models fits the data better."""
    theirs = [intercept] + coef
    if cost(theirs, X, y) < cost(theta, X, y):
        return theirs
    return theta


HOUSES = TABLES[0][1:]


def random_case(draw: Draw) -> tuple:
    """Return two models whose costs differ, and the data."""
    theta, X, y = random_table(draw)
    intercept, *coef = draw.numbers(len(theta))
    return theta, intercept + 0.013, coef, X, y


EXERCISE = Exercise(
    better_line,
    supplied=[predict, cost],
    rules=_(
        "`theta` is our model: a list with the intercept first. The other "
        "comes in two parts: a number `intercept`, and a list `coef` of "
        "slopes. Return the one with the lower cost on `X` and `y`, as one "
        "list with the intercept first. The two costs are never equal."
    ),
    cases=[
        ([3353.36, 1045.2], 3166.67, [1050], *HOUSES),
        ([3166.67, 1050], 5000, [1000], *HOUSES),
        # In these two, the absolute error prefers the other line.
        ([0, 1], 1, [1], [[1], [2], [3], [4]], [1, 2, 3, 8]),
        ([-1, -2], 0, [-2], [[1], [2], [3], [4]], [-2, -4, -6, -12]),
        ([1, -2, 0.5], 4.5, [-2, 0.25], *TABLES[3][1:]),
        ([0.5, 1.5, -1, 2], 2, [1.5, 2, -1], *TABLES[4][1:]),
        ([-0.7, 0.25, -0.3], -0.4, [-1, 0.4], *TABLES[5][1:]),
        ([-0.4, -1, 0.4], -0.4, [-1, 0.3], *TABLES[5][1:]),
        ([1, 0, 0, 0, 0], 0, [1, -1, 2, 0.5], [[1, 2, 3, 4]], [6]),
        ([0, 1, -1, 2, 0.5], 1, [0, 0, 0, 0], [[1, 2, 3, 4]], [6]),
    ],
    random_case=random_case,
    mistakes={
        _("You return the worse model every time. A lower cost is better."): {
            "<": ">"
        },
        _(
            "You return scikit-learn's model every time. Here either may be "
            "the better one: let the cost decide."
        ): {"return theta": "return theirs"},
        _("You put the intercept last. In theta it comes first."): {
            "[intercept] + coef": "coef + [intercept]"
        },
        _("You return the lower cost. Return the parameters that have it."): {
            "return theirs": "return cost(theirs, X, y)",
            "return theta": "return cost(theta, X, y)",
        },
    },
)
