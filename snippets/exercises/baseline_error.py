"""Exercise: the score of a model that learns nothing."""

import numpy as np

from snippets.exercises.grader.draw import Draw
from snippets.exercises.grader.exercise import Exercise, _


def baseline_error(known: list[float], new: list[float]) -> float:
    """Guess the median of the known prices, and return its MAE on new ones."""
    guess = np.median(known)
    total = 0.0
    for price in new:
        total += abs(price - guess)
    return total / len(new)


def random_case(draw: Draw) -> tuple:
    """Return two lists of prices, of different lengths."""
    return draw.positives(draw.whole(6, 9)), draw.positives(draw.whole(3, 5))


EXERCISE = Exercise(
    baseline_error,
    rules=_(
        "`known` and `new` are lists of prices, which may differ in length "
        "and need not be sorted. Return one number."
    ),
    cases=[
        ([40, 50, 120], [45, 65]),
        ([90, 10, 30, 20], [25, 15, 75]),
        ([7], [9, 4]),
    ],
    random_case=random_case,
    mistakes={
        _("You guess the mean. This baseline guesses the median."): {
            "np.median": "np.mean"
        },
        _("Take the guess from the known prices, not from the new ones."): {
            "np.median(known)": "np.median(new)"
        },
        _("Misses above and below cancel. Take each one without its sign."): [
            {"abs(price - guess)": "price - guess"},
            {"abs(price - guess)": "guess - price"},
        ],
        _("That is the total of the misses. Return their mean."): {
            " / len(new)": ""
        },
        _("Divide by the number of new prices."): {"len(new)": "len(known)"},
    },
)
