"""Exercise: the line through two points."""

from snippets.exercises.common.mistakes import BRACKETS, SWAPPED
from snippets.exercises.grader.draw import Draw
from snippets.exercises.grader.exercise import Exercise, _


def line_through(
    x1: float, y1: float, x2: float, y2: float
) -> tuple[float, float]:
    """Return the intercept and slope of the line through two houses."""
    theta1 = (y2 - y1) / (x2 - x1)
    theta0 = y1 - theta1 * x1
    return theta0, theta1


def random_case(draw: Draw) -> tuple:
    """Return two points with different x."""
    x1, y1, y2 = draw.numbers(3)
    return x1, y1, x1 + draw.choice([-1, 1]) * draw.positive(), y2


EXERCISE = Exercise(
    line_through,
    rules=_(
        "One house has area `x1` and price `y1`, the other `x2` and `y2`. The "
        "areas differ, and either may be the larger. Return `theta0, theta1`."
    ),
    cases=[
        (30, 34000, 50, 56000),
        (50, 56000, 10, 14000),
        (1, 5, 4, 1),
        (-2.5, -1, 0.5, 6.25),
        (3, 7, 8, 7),
        (0.75, -2, 0.5, -3.3),
        (-1.25, 2.75, -6, 0.4),
    ],
    random_case=random_case,
    mistakes={
        SWAPPED: {"return theta0, theta1": "return theta1, theta0"},
        _(
            "Your slope is the price divided by the area. A slope compares "
            "two houses: how much more, for how much larger?"
        ): [
            {"(y2 - y1) / (x2 - x1)": "y1 / x1"},
            {"(y2 - y1) / (x2 - x1)": "y2 / x2"},
        ],
        _(
            "Your slope has the wrong sign. Subtract the prices and the areas "
            "in the same order."
        ): {"x2 - x1": "x1 - x2"},
        _(
            "Your slope is upside down. It is the change in price for each "
            "unit of area."
        ): {"(y2 - y1) / (x2 - x1)": "(x2 - x1) / (y2 - y1)"},
        BRACKETS: {"(y2 - y1) / (x2 - x1)": "y2 - y1 / x2 - x1"},
        _(
            "The slope is right. The intercept is the price at area 0: from a "
            "house, go back along the line to get there."
        ): [{" - theta1 * x1": ""}, {"- theta1": "+ theta1"}],
    },
)
