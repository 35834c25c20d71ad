"""Exercise: the share of the variation that a model explains."""

from snippets.common.scores import r_squared
from snippets.exercises.common.arrays import ARRAYS, floats
from snippets.exercises.common.mistakes import BROADCAST
from snippets.exercises.grader.draw import Draw
from snippets.exercises.grader.exercise import Exercise, _

SCORE = "1 - error / baseline"


def random_case(draw: Draw) -> tuple:
    """Return targets, and predictions that may be good or bad."""
    misses, y = floats(*draw.points())
    return y, y + misses * draw.choice([0.25, 0.5, 2])


EXERCISE = Exercise(
    r_squared,
    rules=_(
        "`y` and `predictions` have shape `(m,)`, and `y` is not constant. "
        "Here the baseline predicts the mean of this `y` for every row. "
        "Return one number: 1 for perfect predictions, 0 for the baseline's, "
        "and less than 0 for worse ones."
    ),
    cases=[
        *((y, X @ theta) for theta, X, y in ARRAYS),
        floats([1, 2, 6], [6, 3, 1]),
    ],
    random_case=random_case,
    mistakes={
        _(
            "That is the share of the error that remains. R² is the share "
            "that is removed."
        ): {"1 - ": ""},
        _(
            "Your baseline is another one. It should predict the mean of the "
            "true targets for every row, and be compared with those targets."
        ): [
            {"y.mean() - y": other}
            for other in (
                "y",
                "predictions.mean() - y",
                "y.mean() - predictions",
                "predictions.mean() - predictions",
            )
        ],
        _(
            "That formula equals R² only for a least-squares fit on its own "
            "training rows. Start from the residuals instead."
        ): [
            {SCORE: "np.corrcoef(y, predictions)[0, 1] ** 2"},
            {SCORE: "np.sum((predictions - y.mean()) ** 2) / baseline"},
        ],
        _("One of your two errors is a sum and the other is a mean."): [
            {"/ baseline": "/ baseline / len(y)"},
            {"/ baseline": "/ baseline * len(y)"},
        ],
        _(
            "Your score is never negative. A model that is worse than the "
            "baseline has a negative R²."
        ): [{SCORE: f"max(0, {SCORE})"}, {SCORE: f"abs({SCORE})"}],
        BROADCAST: {"predictions - y": "predictions - y[:, None]"},
    },
)
