"""Three scores as one point, above the plane of all predictions."""

import numpy as np

from sitegen.pages.widgets import Settings, slider
from snippets.locale import Translator


def settings(_: Translator) -> Settings:
    """Return the three students, and the sliders for the line and the view."""
    tenths = [k / 10 for k in range(31)]
    xs, ys = [0, 1, 2], [1, 5, 3]
    # The same three columns, turned so that the first two lie on the floor.
    columns = np.array([[1, 1, 1], xs, ys])
    turned = np.linalg.cholesky(columns @ columns.T).tolist()
    return {
        "data": {"xs": xs, "ys": ys},
        "space": dict(zip(["ones", "xs", "ys"], turned)),
        "sliders": {
            "theta0": slider(_("intercept θ₀"), 1, tenths, 1),
            "theta1": slider(_("slope θ₁"), 1, tenths[:21], 1),
            "turn": slider(_("Turn"), 0, [*range(-180, 181, 5)], 0),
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
