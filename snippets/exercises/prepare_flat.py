"""Exercise: do by hand what a pipeline's preparation does to one flat."""

from snippets.exercises.grader.draw import Draw
from snippets.exercises.grader.exercise import Exercise, _


def prepare_flat(
    area: float, district: str, districts: list[str]
) -> list[float]:
    """Return the area, then a 0 or 1 for each district but the first."""
    row = [area]
    for name in districts[1:]:
        if name == district:
            row.append(1)
        else:
            row.append(0)
    return row


def random_case(draw: Draw) -> tuple:
    """Return an area, one district, and a list of districts that has it."""
    names = ["east", "north", "northwest", "south", "west"]
    districts = names[: draw.whole(2, 5)]
    return 10 * draw.positive(), draw.choice(districts), districts


THREE = ["east", "north", "west"]

EXERCISE = Exercise(
    prepare_flat,
    rules=_(
        "`districts` lists every district in order, and `district` is one of "
        "them. Return a list of numbers."
    ),
    cases=[(85, "north", THREE), (60, "east", THREE), (40, "west", THREE)],
    random_case=random_case,
    mistakes={
        _("The first district gets no column. Leave it out of your loop."): {
            "districts[1:]": "districts"
        },
        _("You leave out the last district. Leave out the first."): {
            "[1:]": "[:-1]"
        },
        _("The area is missing. It goes first in the list."): {"[area]": "[]"},
    },
)
