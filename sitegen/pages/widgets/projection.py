"""Three scores as one point, above the plane of all predictions."""

from sitegen.pages.widgets import Settings
from snippets.locale import Translator


def parameter(label: str, highest: int) -> Settings:
    """Return a slider that starts at 1, and moves in tenths from 0."""
    stops = [tenths / 10 for tenths in range(10 * highest + 1)]
    return {"label": label, "initial": 1, "stops": stops, "digits": 1}


def settings(_: Translator) -> Settings:
    """Return the three students, and the sliders for the line and the view."""
    return {
        "data": {"xs": [0, 1, 2], "ys": [1, 5, 3]},
        "sliders": {
            "theta0": parameter(_("intercept θ₀"), 3),
            "theta1": parameter(_("slope θ₁"), 2),
            "turn": {
                "label": _("Turn"),
                "initial": 0,
                "stops": list(range(-180, 181, 5)),
                "digits": 0,
            },
        },
        "labels": {
            "dotsPicture": _("Three students, a line and its residuals"),
            "spacePicture": _(
                "The scores are a point above the plane, and the residual "
                "joins it to the predictions"
            ),
            "hours": _("hours of study"),
            "score": _("quiz score"),
            "predictions": _("predictions h"),
            "distance": _("distance"),
            "angle": _("angle"),
            "closest": _("Closest point"),
            "slanted": _(
                "The residual meets the plane at {angle}°, so a closer point "
                "exists."
            ),
            "square": _(
                "The residual is at right angles to the plane, so no point "
                "is closer."
            ),
        },
    }
