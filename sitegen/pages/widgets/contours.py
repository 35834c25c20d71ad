"""A line, linked to its point on the map of the cost."""

from sitegen.pages.widgets import Settings
from snippets.locale import Translator


def settings(_: Translator) -> Settings:
    """Return the settings of the line linked to its point on the map."""
    return {
        # A line that is too high, so that its point is clear of the valley.
        "theta": [4000, 1200],
        "labels": {
            "point": _("The line as a point (θ₀, θ₁)"),
            "uphill": _("∇J: the cost rises"),
            "equal": _("Equal scales"),
            "raise": _("Raise {name} to go downhill"),
            "lower": _("Reduce {name} to go downhill"),
            "flat": _("Level along {name}"),
            "stretched": _(
                "The θ₁ axis is stretched, so the arrow does not look "
                "perpendicular to the contours."
            ),
        },
    }
