"""A line to drag through the houses."""

from sitegen.pages.widgets import Settings
from snippets.locale import Translator


def settings(_: Translator) -> Settings:
    """Return the settings of the line to drag through the houses."""
    return {
        "theta": [22000, 200],  # poor on purpose: the squares are large
        "spare": [[40, 60000], [20, 20000], [45, 42000], [15, 26000]],
        "labels": {
            "drag": _("Drag me"),
            "add": _("Add a house"),
            "best": _("Best line"),
        },
    }
