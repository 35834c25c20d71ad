"""The overfitted polynomial, with a penalty to set in place of its degree."""

from sitegen.pages.widgets import Settings, overfit, slider
from snippets.locale import Translator

PENALTIES = [0, 0.0001, 0.001, 0.01, 0.1, 1, 10, 100]


def settings(_: Translator) -> Settings:
    """Return the overfitting figure's settings, at degree 11."""
    figure = overfit.settings(_)
    figure["fixed"] = {"degree": 11}
    figure["sliders"] = {"penalty": slider(_("Penalty λ"), 0, PENALTIES, 6)}
    figure["labels"]["under"] = _(
        "Underfitting: the penalty is so strong that the curve is too flat."
    )
    return figure
