"""Exercise: number the levels of a category, as Spark does."""

from snippets.exercises.grader.draw import Draw
from snippets.exercises.grader.exercise import Exercise, _


def index_levels(train: list[str], new: list[str]) -> list[int]:
    """Return the number of each new word's level."""
    levels = sorted(set(train))  # each word once, in alphabetical order
    levels.sort(key=train.count, reverse=True)
    numbers = []
    for word in new:
        if word in levels:
            numbers.append(levels.index(word))
        else:
            numbers.append(len(levels))
    return numbers


def random_case(draw: Draw) -> tuple:
    """Return training words with ties, and new words with unseen ones."""
    words = draw.shuffled(["ash", "elm", "fir", "oak", "pine", "yew"])
    train = words[:4] + words[:2] + draw.choices(words[:4], draw.whole(0, 4))
    return draw.shuffled(train), draw.shuffled(words + words[:2])


EXERCISE = Exercise(
    index_levels,
    rules=_(
        "`train` and `new` are lists of words. The most common word of "
        "`train` has the number 0, the next has 1, and so on, with ties in "
        "alphabetical order. All words that are not in `train` share the "
        "next free number. Return a list with the number of each word of "
        "`new`."
    ),
    cases=[
        (["B", "B", "A", "C"], ["A", "B", "C", "Z"]),
        (["C", "B", "A"], ["A", "C", "Y", "Z", "A"]),
    ],
    random_case=random_case,
    mistakes={
        _(
            "Your numbers follow the alphabet alone. The most common word "
            "comes first."
        ): {"levels.sort(key=train.count, reverse=True)": "pass"},
        _("Your rarest word has the number 0. Start from the most common."): {
            "reverse=True": "reverse=False"
        },
        _(
            "You count the words of the new rows. The numbers must come from "
            "the training rows."
        ): {"train.count": "new.count"},
    },
)
