"""Exercise: choose a learning rate by trying several."""

from snippets.exercises.grader.draw import Draw
from snippets.exercises.grader.exercise import Exercise, _
from snippets.houses import areas, prices
from snippets.one_feature import cost, descend, gradient, predict


def pick_rate(
    xs: list[float], ys: list[float], rates: list[float]
) -> tuple[float, float]:
    """Return the best rate after five steps, and its cost."""
    costs = []
    for alpha in rates:
        theta0, theta1 = descend(0, 0, xs, ys, alpha, 5)
        costs.append(cost(theta0, theta1, xs, ys))
    lowest = min(costs)
    return rates[costs.index(lowest)], lowest


def random_case(draw: Draw) -> tuple:
    """Return some points, and the rates to try on them."""
    xs, ys = draw.points()
    return xs, ys, draw.shuffled([0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1])


EXERCISE = Exercise(
    pick_rate,
    supplied=[predict, cost, gradient, descend],
    rules=_(
        "For each of the `rates`, take 5 steps from an intercept and slope of"
        " 0. Return the rate that ends with the lowest cost, and that cost. "
        "For example, `pick_rate([1], [2], [0.1, 0.5])` returns `(0.5, 0.0)`:"
        " at 0.5 the line hits the one house exactly."
    ),
    cases=[
        (areas, prices, [0.0001, 0.0003, 0.001, 0.003]),
        ([1, 2, 3], [2, 3, 7], [0.1, 0.3, 0.01]),
    ],
    random_case=random_case,
    mistakes={
        _("The rate is right. Return its cost as well."): {"], lowest": "]"},
        _("That rate has the highest cost. Keep the lowest."): {
            "min(": "max("
        },
    },
)
