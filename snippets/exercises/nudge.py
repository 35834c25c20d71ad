"""Exercise: the slopes of any function, without calculus."""

from collections.abc import Callable

from snippets.exercises.common.mistakes import SWAPPED
from snippets.exercises.grader.draw import Draw
from snippets.exercises.grader.exercise import Exercise, _


def nudge(
    f: Callable[[float, float], float],
    theta0: float,
    theta1: float,
    epsilon: float,
) -> tuple[float, float]:
    """Return how fast f grows with each parameter, found by nudging."""
    rise0 = f(theta0 + epsilon, theta1) - f(theta0 - epsilon, theta1)
    rise1 = f(theta0, theta1 + epsilon) - f(theta0, theta1 - epsilon)
    return rise0 / (2 * epsilon), rise1 / (2 * epsilon)


class Formula(str):
    """A function of two parameters, which a case writes out as a lambda."""

    def __repr__(self) -> str:
        return f"lambda a, b: {self}"


def random_case(draw: Draw) -> tuple:
    """Return a curved surface, a point and a nudge."""
    cubic, mixed, square = draw.numbers(3)
    f = Formula(f"{cubic} * a**3 + {mixed} * a * b + {square} * b**3 + a - b")
    return f, draw.number(), draw.number(), draw.choice([0.125, 0.5, 2])


EXERCISE = Exercise(
    nudge,
    rules=_(
        "`f(theta0, theta1)` is any function that returns a number. Move one "
        "parameter at a time, to `epsilon` above its value and to `epsilon` "
        "below, and compare `f` at those two points. Return the rate of "
        "change for `theta0`, then for `theta1`."
    ),
    cases=[
        (Formula("(a + 30 * b - 34000) ** 2 / 2"), 5000, 1000, 1),
        (Formula("a**2 + 3 * b"), 2, 5, 0.5),
        (Formula("a**3 - a * b**3"), 1.5, -2, 0.1),
        (Formula("abs(a - 1) + a / b"), 0.9, 3, 0.25),
        (Formula("2**a * b**2"), -1, 0.3, 0.01),
    ],
    random_case=random_case,
    mistakes={
        SWAPPED: {"rise0 =": "rise1 = rise2 =", "rise1 = f": "rise0 = f"},
        _(
            "Your rates are exactly twice too large. How far apart are the "
            "two points that you compare?"
        ): {"(2 * epsilon)": "epsilon"},
        _(
            "You multiply by epsilon instead of dividing by it. Python reads "
            "a / 2 * epsilon from left to right, so it needs brackets."
        ): {"(2 * epsilon)": "2 * epsilon"},
        _(
            "That is the change in f. A rate is that change divided by the "
            "distance moved."
        ): {"(2 * epsilon)": "1"},
        _(
            "You nudge to one side only. That comes close, but comparing both "
            "sides comes closer."
        ): [
            {" - epsilon": "", "(2 * epsilon)": "epsilon"},
            {" + epsilon": "", "(2 * epsilon)": "epsilon"},
        ],
        _(
            "The signs are reversed. Subtract the value below from the value "
            "above."
        ): {"(2 * epsilon)": "(-2 * epsilon)"},
    },
)
