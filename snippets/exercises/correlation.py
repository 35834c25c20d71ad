"""Exercise: the correlation of two columns."""

from snippets.exercises.grader.draw import Draw
from snippets.exercises.grader.exercise import Exercise, _


def correlation(xs: list[float], ys: list[float]) -> float:
    """Return how closely the points follow a line, from -1 to 1."""
    m = len(xs)
    mean_x = sum(xs) / m
    mean_y = sum(ys) / m
    products = squares_x = squares_y = 0.0
    for x, y in zip(xs, ys):
        products += (x - mean_x) * (y - mean_y)
        squares_x += (x - mean_x) ** 2
        squares_y += (y - mean_y) ** 2
    std_x = (squares_x / m) ** 0.5
    std_y = (squares_y / m) ** 0.5
    return products / m / (std_x * std_y)


def random_case(draw: Draw) -> tuple:
    """Return the xs and the ys, whose correlation is not mere rounding."""
    xs, ys = draw.points()
    while abs(correlation(xs, ys)) < 0.01:
        xs, ys = draw.points()
    return xs, ys


EXERCISE = Exercise(
    correlation,
    rules=_(
        "`xs` and `ys` are lists of the same length, and neither is constant. "
        "Return their correlation."
    ),
    cases=[([0, 1, 2], [1, 5, 3]), ([1, 2, 4, 5], [9, 7, 1, 3])],
    random_case=random_case,
    mistakes={
        _("That is the covariance. Divide it by both standard deviations."): {
            " / (std_x * std_y)": ""
        },
        _("Each standard deviation needs a square root."): {" ** 0.5": ""},
        _("The covariance is the mean of the products, not their sum."): {
            "products / m": "products"
        },
    },
)
