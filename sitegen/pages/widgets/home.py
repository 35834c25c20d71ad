"""A line to drag, which prices the reader's own home."""

from sitegen.pages.widgets import Settings
from snippets.houses import M2_PER_PYEONG
from snippets.locale import Translator


def settings(_: Translator) -> Settings:
    """Return the settings of the line that prices the reader's home."""
    return {
        "alias": "line",  # links to the home page's #live-line land here
        "theta": [22000, 200],  # poor on purpose, to be improved
        "area": 20,
        "units": {
            "pyeong": {"axis": _("area (pyeong)"), "perPyeong": 1},
            "m2": {"axis": _("area (m²)"), "perPyeong": M2_PER_PYEONG},
        },
        "labels": {
            "yourArea": _("Your home's area"),
            "unit": _("Unit of area"),
            "pyeong": _("pyeong"),
            "m2": "m²",
            "worth": _("By this line, about"),
            "won": _("{amount} won"),
            "nothing": _("0 won or less"),
            "priceInWon": _("price in won"),
            "yours": _("Yours"),
            "drag": _("Drag me"),
            "leftEnd": _("Left end of the line"),
            "rightEnd": _("Right end of the line"),
            "best": _("Best line"),
            "far": _("Drag the line's ends to fit the green houses."),
            "closer": _("Getting closer. Shorten the red gaps."),
            "close": _("A good fit! Compare it with the best line."),
            "arrived": _("This is the line that linear regression finds."),
        },
    }
