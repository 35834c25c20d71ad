"""Exercise: do the intervals keep their promise?"""

from snippets.beyond.intervals import coverage
from snippets.exercises.common.arrays import floats
from snippets.exercises.grader.draw import Draw
from snippets.exercises.grader.exercise import Exercise, _


def random_case(draw: Draw) -> tuple:
    """Return targets inside their intervals, outside and on the ends."""
    (y,) = floats(draw.points()[0])
    low = y + draw.choices([-2.5, -1, -1, 0, 0.5], len(y))
    return y, low, low + draw.choices([0, 1, 2.5, 4], len(y))


EXERCISE = Exercise(
    coverage,
    rules=_(
        "`y`, `low` and `high` are NumPy arrays of one length. The range for "
        "`y[i]` runs from `low[i]` to `high[i]`, with both ends included. "
        "Return a share between 0 and 1, such as 0.75 for three of four."
    ),
    cases=[
        floats([34, 56, 14, 60], [30, 50, 15, 40], [39, 61, 19, 50]),
        floats([1, 2, 3], [1, 0, 4], [2, 5, 6]),
        floats([1, 2, 3, 9, 5], [0, 0, 0, 0, 6], [1, 2, 4, 8, 7]),
        floats([-1.5, 0.25], [-2, 0.2], [-1, 0.3]),
        floats([5], [6], [7]),
        floats(
            [-3, 0.4, 2, 8, -6, 7, 1],
            [-4, 0.5, 1, 2, -5, 3, 1],
            [0, 0.9, 3, 6, 7, 5, 1],
        ),
        floats([-1, -5], [-4, -6], [-2, -3]),
    ],
    random_case=random_case,
    mistakes={
        _(
            "That is the number of targets inside. Return their share of all "
            "the rows."
        ): {"mean": "sum"},
        _("That is a percentage. Return a share between 0 and 1."): {
            "return": "return 100 *"
        },
        _("That is the share outside the intervals."): {
            "return": "return 1 -"
        },
        _("A target exactly on an end of its interval counts as inside."): [
            {"<=": "<"},
            {"low <=": "low <"},
            {"y <=": "y <"},
        ],
        _("You test only one end of each interval."): [
            {"(low <= y) & ": ""},
            {" & (y <= high)": ""},
        ],
    },
)
