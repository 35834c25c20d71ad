"""Exercise: the best line, with no descent."""

from snippets.exercises.common.cases import LINES
from snippets.exercises.common.mistakes import INDEX, SWAPPED, THREE_ROWS
from snippets.exercises.grader.exercise import Exercise, _


def best_line(xs: list[float], ys: list[float]) -> tuple[float, float]:
    """Return the intercept and slope with the lowest cost."""
    x_mean = sum(xs) / len(xs)
    y_mean = sum(ys) / len(ys)
    sxy = 0.0
    sxx = 0.0
    for x, y in zip(xs, ys):
        sxy += (x - x_mean) * (y - y_mean)
        sxx += (x - x_mean) ** 2
    theta1 = sxy / sxx
    theta0 = y_mean - theta1 * x_mean
    return theta0, theta1


EXERCISE = Exercise(
    best_line,
    rules=_(
        "`xs` lists the areas and `ys` the prices. Assume that the areas are "
        "not all equal, so you will not divide by zero. Return the exact "
        "`theta0, theta1`."
    ),
    cases=[*(line[2:] for line in LINES), ([1, 2, 4, 4], [9, 7, 1, 2.5])],
    random_case=lambda draw: draw.points(),
    mistakes={
        SWAPPED: {"return theta0, theta1": "return theta1, theta0"},
        INDEX: {"(y - y_mean)": "(ys[xs.index(x)] - y_mean)"},
        THREE_ROWS: {"len(xs)": "3", "len(ys)": "3"},
        _(
            "That is the slope of the best line through the origin. Measure x "
            "and y from their means."
        ): {" - x_mean": "", " - y_mean": ""},
        _(
            "Your slope is upside down. It is the change in price for each "
            "unit of area."
        ): {"sxy / sxx": "sxx / sxy"},
        _(
            "One of the two sums in your slope is divided by m, and the other "
            "is not."
        ): [{"/ sxx": "/ sxx / len(xs)"}, {"/ sxx": "/ sxx * len(xs)"}],
        _(
            "The slope is right. For the intercept, use this: the best line "
            "passes through the point of the two means."
        ): [
            {" - theta1 * x_mean": ""},
            {"- theta1": "+ theta1"},
            {"y_mean - theta1 * x_mean": "ys[0] - theta1 * xs[0]"},
        ],
    },
)
