"""Exercise: fill the gaps of new rows from the training rows."""

import numpy as np

from snippets.exercises.grader.draw import Draw
from snippets.exercises.grader.exercise import Exercise, _


def fill_gaps(train: list, new: list) -> list:
    """Return the new values, with the training median in each gap."""
    known = [value for value in train if value is not None]
    middle = np.median(known)
    filled = []
    for value in new:
        if value is None:
            filled.append(middle)
        else:
            filled.append(value)
    return filled


def random_case(draw: Draw) -> tuple:
    """Return a training column and a new one, both with gaps."""
    gaps = [None] * draw.whole(1, 3)
    train = [*draw.numbers(draw.whole(4, 9)), *gaps]
    return draw.shuffled(train), draw.shuffled([*draw.numbers(4), *gaps])


EXERCISE = Exercise(
    fill_gaps,
    rules=_(
        "`train` and `new` are lists of numbers, in which a gap is `None`. "
        "Return a list like `new`, with each gap replaced by the median of "
        "the known values of `train`. `np.median` finds a median."
    ),
    cases=[
        ([50, 60, None, 100], [None, 80]),
        ([10, 1, 2, 5], [0, None, 7, None]),
        ([4, None, 9], [1, 2]),
        ([-4, None, -1, 0], [None, -3]),
    ],
    random_case=random_case,
    mistakes={
        _("You fill the gaps with the mean. Use the median."): {
            "np.median(known)": "np.mean(known)"
        },
        _(
            "You take the median of the new rows. It must come from the "
            "training rows."
        ): {"value in train": "value in new"},
        _("You treat 0 as a gap. Only `None` is one."): [
            {"value is None": "not value"},
            {"value is not None": "value"},
            {"value is not None": "value", "value is None": "not value"},
        ],
    },
)
