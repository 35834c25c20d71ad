"""Exercise: a range for a price, from the model's past misses."""

from snippets.exercises.grader.draw import Draw
from snippets.exercises.grader.exercise import Exercise, _


def past_ratios(
    prices: list[float], predicted: list[float], new: float
) -> tuple[float, float]:
    """Return the low and the high end of a range for a new prediction."""
    ratios = []
    for price, prediction in zip(prices, predicted):
        ratios.append(price / prediction)
    return new * min(ratios), new * max(ratios)


def random_case(draw: Draw) -> tuple:
    """Return past prices, their predictions, and a new prediction."""
    count = draw.whole(4, 8)
    return draw.positives(count), draw.positives(count), draw.positive()


EXERCISE = Exercise(
    past_ratios,
    rules=_(
        "`prices` and `predicted` are lists with one entry for each past "
        "sale. `new` is the prediction for a new flat. Return `low, high`."
    ),
    cases=[
        ([90, 220, 50], [100, 200, 50], 300),
        ([30, 10, 75, 44], [20, 20, 60, 40], 8),
        ([12], [10], 50),
    ],
    random_case=random_case,
    mistakes={
        _("Divide the real price by the prediction, not the other way."): {
            "price / prediction": "prediction / price"
        },
        _("Those are the two ratios. Multiply the new prediction by each."): {
            "new * ": ""
        },
        _("Return the low end first."): {
            "min(ratios), new * max": "max(ratios), new * min"
        },
    },
)
