"""Exercise: filter some rows, and take their mean."""

from snippets.exercises.grader.draw import Draw
from snippets.exercises.grader.exercise import Exercise, _


def group_mean(places: list[str], prices: list[float], wanted: str) -> float:
    """Return the mean price of the houses in one place."""
    kept = []
    for place, price in zip(places, prices):
        if place == wanted:
            kept.append(price)
    return sum(kept) / len(kept)


def random_case(draw: Draw) -> tuple:
    """Return places, their prices, and one of the places."""
    names = ["north", "northwest", "west"]
    places = draw.shuffled(names + draw.choices(names, draw.whole(3, 8)))
    return places, draw.positives(len(places)), draw.choice(names)


PLACES = ["north", "south", "north", "south", "north"]

EXERCISE = Exercise(
    group_mean,
    rules=_(
        "`places` and `prices` are lists with one entry for each house. "
        "Return the mean price of the houses whose place is `wanted`. There "
        "is at least one."
    ),
    cases=[
        (PLACES, [100, 200, 120, 300, 140], "south"),
        (PLACES, [100, 200, 100, 300, 175], "north"),
        (["west", "northwest"], [90, 250], "northwest"),
        (["east"] * 5, [90, 110, 150, 110, 240], "east"),
    ],
    random_case=random_case,
    mistakes={
        _("You divide by all the houses. Count only those that you kept."): {
            "len(kept)": "len(prices)"
        },
        _("That is the group's total. Divide it by the group's size."): {
            " / len(kept)": ""
        },
        _("That is the mean of all the houses. Keep only the wanted place."): {
            "place == wanted": "True"
        },
    },
)
