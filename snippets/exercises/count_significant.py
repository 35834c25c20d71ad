"""Exercise: how many slopes of a regression table are significant?"""

from snippets.exercises.grader.draw import Draw
from snippets.exercises.grader.exercise import Exercise, _


def count_significant(coefs: list[float], errors: list[float]) -> int:
    """Return how many slopes have a t above 2 or below -2."""
    count = 0
    for coef, error in zip(coefs, errors):
        t = coef / error
        if abs(t) > 2:
            count += 1
    return count


def random_case(draw: Draw) -> tuple:
    """Return slopes and errors, with t values on both sides of 2."""
    ts = draw.choices([2, -2, 2.25, -2.25, 0, 1.5, -7], draw.whole(5, 9))
    errors = draw.positives(len(ts))
    return [t * error for t, error in zip(ts, errors)], errors


EXERCISE = Exercise(
    count_significant,
    rules=_(
        "`coefs` and `errors` are lists with one entry for each feature: its "
        "`coef`, and its `std err`. Return a whole number."
    ),
    cases=[
        ([12, 5, -9], [4, 5, 3]),
        ([0.5, 300, 7], [0.125, 400, 20]),
        ([-3], [2]),
    ],
    random_case=random_case,
    mistakes={
        _("A t below -2 is significant too."): {"abs(t)": "t"},
        _("A slope's size is not its t. Divide by the standard error."): {
            "coef / error": "coef"
        },
        _("You count the slopes that are not significant."): [
            {"> 2": "<= 2"},
            {"> 2": "< 2"},
        ],
        _("A t of exactly 2 or -2 does not count here."): {"> 2": ">= 2"},
    },
)
