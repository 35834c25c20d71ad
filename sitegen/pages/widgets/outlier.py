"""An outlier to drag, under the squared and the absolute cost."""

from sitegen.pages.widgets import Settings
from snippets.locale import Translator


def settings(_: Translator) -> Settings:
    """Return the prices of five invented houses of one size."""
    return {
        "others": [24000, 29000, 34000, 38000],
        "outlier": 75000,
        "range": [0, 120000],
        "labels": {
            "plotPicture": _(
                "Five prices, the one price that fits them best, and the "
                "cost of every other"
            ),
            "loss": _("Kind of cost"),
            "squared": _("Squared cost"),
            "absolute": _("Absolute cost"),
            "squaredBest": _("mean"),
            "absoluteBest": _("median"),
            "outlier": _("outlier"),
            "drag": _("Drag me"),
            "squaredNote": _(
                "Squares choose the mean, {price}. Wherever the outlier "
                "goes, the mean follows a little."
            ),
            "absoluteNote": _(
                "Absolute values choose the median, {price}. It is the middle "
                "price, however far away the outlier is."
            ),
        },
    }
