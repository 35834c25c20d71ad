"""Exercise: the share of shuffles that are as steep as the real slope."""

from snippets.exercises.grader.draw import Draw
from snippets.exercises.grader.exercise import Exercise, _


def p_value(slope: float, shuffled: list[float]) -> float:
    """Return the share of shuffled slopes that are at least as steep."""
    as_steep = 0
    for by_luck in shuffled:
        if abs(by_luck) >= abs(slope):
            as_steep += 1
    return as_steep / len(shuffled)


def random_case(draw: Draw) -> tuple:
    """Return a slope, and shuffled ones that include its mirror image."""
    slope = draw.choice([-1, 1]) * draw.positive()
    others = draw.numbers(draw.whole(5, 9))
    return slope, draw.shuffled([slope, -slope, *others])


EXERCISE = Exercise(
    p_value,
    rules=_(
        "`slope` is the real slope, and `shuffled` is a list of slopes after "
        "shuffling. Any of them may be negative. Return a share between 0 "
        "and 1."
    ),
    cases=[
        (5, [1, -6, 3, 5]),
        (-4, [0, 2, -1, 7, -3]),
        (10, [2, -3, 9]),
        (2.5, [-2.5, 2.25, 3, -8, 0.5, 1]),
    ],
    random_case=random_case,
    mistakes={
        _("A steep fall counts too. Compare both slopes without signs."): [
            {"abs(by_luck)": "by_luck"},
            {"abs(slope)": "slope"},
            {"abs(by_luck) >= abs(slope)": "by_luck >= slope"},
        ],
        _("A slope that is exactly as steep counts too."): {">=": ">"},
        _("That is the count. Divide it by the number of shuffles."): {
            " / len(shuffled)": ""
        },
        _("You count the gentler slopes. Count the steep ones."): [
            {">=": "<"},
            {">=": "<="},
        ],
    },
)
