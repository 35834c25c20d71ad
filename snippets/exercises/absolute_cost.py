"""Exercise: another score for a line."""

from snippets.exercises.common.cases import LINES, random_line
from snippets.exercises.common.mistakes import CANCELLING, ROWS, TOTAL
from snippets.exercises.grader.exercise import Exercise, _
from snippets.one_feature import predict


def absolute_cost(
    theta0: float, theta1: float, xs: list[float], ys: list[float]
) -> float:
    """Return how far the line misses, on average."""
    m = len(xs)
    residuals = [predict(theta0, theta1, x) - y for x, y in zip(xs, ys)]
    return sum(abs(r) for r in residuals) / m


EXERCISE = Exercise(
    absolute_cost,
    supplied=[predict],
    rules=_(
        "Return one number: the mean size of the residuals, whatever their "
        "signs. There is no half this time."
    ),
    cases=[*LINES, (1, 2, [3], [9])],
    random_case=random_line,
    mistakes={
        **ROWS,
        TOTAL: {"/ m": ""},
        CANCELLING: [{"abs(r)": "r"}, {"abs(r)": "-r"}],
        _(
            "You take the size of the total, after the misses have cancelled. "
            "Take the size of each residual first."
        ): {"sum(abs(r) for r in residuals)": "abs(sum(residuals))"},
        _(
            "Your result is exactly half of the mean. The half in J is only "
            "there for the square."
        ): {"/ m": "/ m / 2"},
        _("The residuals are still squared. This score uses their sizes."): [
            {"abs(r)": "r * r"},
            {"abs(r)": "r * r / 2"},
        ],
    },
)
