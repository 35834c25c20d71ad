"""Exercise: repair a descent that diverges when the unit changes."""

# ruff: noqa: F402
from snippets.exercises.grader.draw import Draw
from snippets.exercises.grader.exercise import Exercise, Goal, _
from snippets.houses import areas, prices
from snippets.one_feature import gradient, predict


def repair_descent(xs: list[float], ys: list[float]) -> tuple[float, float]:
    """Return the parameters after a descent that starts from zero."""
    # The slope's gradient grows with x squared, so divide the rate by that.
    mean_square = sum(x**2 for x in xs) / len(xs)
    alpha = 1 / (1 + mean_square)
    theta0 = 0.0
    theta1 = 0.0
    for _ in range(1000):
        grad0, grad1 = gradient(theta0, theta1, xs, ys)
        theta0 = theta0 - alpha * grad0
        theta1 = theta1 - alpha * grad1
    return theta0, theta1


def cost_left(theta: list[float], xs: list[float], ys: list[float]) -> float:
    """Return the cost as a share of the cost at zero."""
    residuals = [theta[0] + theta[1] * x - y for x, y in zip(xs, ys)]
    return sum(r * r for r in residuals) / sum(y * y for y in ys)


def random_case(draw: Draw) -> tuple:
    """Return houses in one of four units, two of them of one size."""
    unit = draw.choice([1, 3.3, 35.6, 33_000])
    sizes = [10 + 5 * size for size in draw.positives(7)]
    ys = [3000 + 1000 * size + 100 * draw.number() for size in sizes]
    return [round(size * unit, 1) for size in sizes], ys


EXERCISE = Exercise(
    repair_descent,
    supplied=[predict, gradient],
    opening={
        "    # The slope's gradient grows with x squared, so divide the rate "
        "by that.\n": "",
        "    mean_square = sum(x**2 for x in xs) / len(xs)\n": "",
        "1 / (1 + mean_square)": "0.001",
    },
    rules=_(
        "The areas `xs` may be in pyeong, m², ft² or even cm², and you are "
        "not told which. Return `theta0, theta1` with a cost of at most 1% of "
        "the cost at the start, where both are 0. Any repair that achieves "
        "this passes."
    ),
    cases=[
        ([99.2, 165.3, 33.1], prices),
        (areas, prices),
        ([1067, 1779, 356, 1423], [34000, 56000, 14000, 46000]),
        ([992_000, 1_653_000, 331_000], prices),
        ([6, 9, 7.5, 12, 5], [1.3, 1.9, 1.5, 2.4, 1.1]),
        ([60 + 3 * i for i in range(9)], [900 + 41 * i for i in range(9)]),
    ],
    random_case=random_case,
    goal=Goal(
        cost_left,
        0.01,
        _(
            "In the case below, your cost ends at {score:.3g} times its "
            "starting value. The goal is {limit} or less."
        ),
        advice=_(
            "The rate must suit the numbers that the descent sees: the "
            "larger their squares, the smaller the rate. And the parameters "
            "that you return must be in the units of the xs that you were "
            "given."
        ),
    ),
    mistakes={
        _(
            "Your descent works, but its parameters belong to the rescaled "
            "areas. Convert them back to the units of xs."
        ): {
            "    mean_square =": "    from statistics import mean, pstdev\n"
            "    xs = [(x - mean(xs)) / pstdev(xs) for x in xs]\n"
            "    mean_square ="
        },
    },
)
