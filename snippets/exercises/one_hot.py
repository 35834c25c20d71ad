"""Exercise: a category as columns of numbers."""

from snippets.exercises.grader.draw import Draw
from snippets.exercises.grader.exercise import Exercise, _


def one_hot(values: list[str], levels: list[str]) -> list[list[int]]:
    """Return a row of zeros and ones for each value."""
    rows = []
    for value in values:
        if value not in levels:
            raise ValueError(f"Unknown level: {value}")
        row = []
        for level in levels[1:]:
            if value == level:
                row.append(1)
            else:
                row.append(0)
        rows.append(row)
    return rows


def random_case(draw: Draw) -> tuple:
    """Return values and levels. Now and then a value is unknown."""
    names = draw.shuffled(
        ["Mapo", "Jung", "Jungnang", "Guro", "Nowon", "Seocho"]
    )
    levels = names[: draw.whole(2, 5)]
    values = draw.choices(levels, 6) + draw.choice([[], [], names[-1:]])
    return draw.shuffled(values), levels


EXERCISE = Exercise(
    one_hot,
    rules=_(
        "`values` holds each house's place, and `levels` lists all the "
        "places, with the reference first. Return a row of 0s and 1s for "
        "each house, with one entry for each level after the first. If "
        '`levels` is `["north", "south", "west"]`, a row answers "south?" '
        'and "west?". So two houses, `["west", "north"]`, give `[[0, 1], '
        "[0, 0]]`. If a place is not in `levels`, stop with an error by "
        'writing `raise ValueError("Unknown level")`.'
    ),
    cases=[
        (["Mapo", "Gangnam", "Nowon", "Mapo"], ["Gangnam", "Mapo", "Nowon"]),
        (["no", "yes", "yes"], ["yes", "no"]),
        (["east", "east"], ["south", "west", "north", "east"]),
        (["A1", "A", "B", "A10"], ["B", "A10", "A", "A1", "C"]),
        (["Mapo", "Jongno", "Nowon"], ["Gangnam", "Mapo", "Nowon"]),
        (["Yes"], ["yes", "no"]),
    ],
    random_case=random_case,
    mistakes={
        _(
            "Every level has a column. Together they always add up to 1, like "
            "the intercept's column, so leave the first out."
        ): [{"[1:]": ""}, {"[1:]": "", "value not in levels": "False"}],
        _("You leave out the last level. The reference is the first."): {
            "[1:]": "[:-1]"
        },
        _(
            "Your columns are in alphabetical order. Keep the order of levels."
        ): [
            {"levels[1:]": "sorted(levels)[1:]"},
            {"levels[1:]": "sorted(levels[1:])"},
        ],
        _(
            "An unknown value gets a row of zeros, so it passes for the "
            "reference level. Raise ValueError instead."
        ): {"value not in levels": "False"},
    },
)
