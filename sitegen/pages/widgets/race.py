"""Momentum against plain descent."""

import math

import numpy as np

from sitegen.pages.widgets import ALPHA, Settings, slider
from snippets.common.diagnosis import diagnose
from snippets.houses import areas, prices
from snippets.locale import Translator

ALPHAS = [k / 10_000 for k in range(5, 51)]
# What matters is 1 - beta, so the stops crowd towards 1.
BETAS = [
    k / 1000
    for k in (*range(0, 800, 100), *range(800, 900, 20), *range(900, 990, 10))
] + [0.99, 0.993, 0.995, 0.997, 0.999]


def best_pair(plain_limit: float, condition: float) -> dict[str, float]:
    """Return the alpha and beta that shrink the error fastest in the end."""
    root = math.sqrt(condition)
    alpha = 2 * plain_limit * (root / (root + 1)) ** 2
    beta = ((root - 1) / (root + 1)) ** 2
    return {"alpha": round(alpha, 7), "beta": round(beta, 5)}


def settings(_: Translator) -> Settings:
    """Return the two racers' settings, and the limits of the race."""
    found = diagnose(np.c_[areas], prices)
    return {
        "plainAlpha": ALPHA,
        "plainLimit": found.alpha_limit,
        "best": best_pair(found.alpha_limit, found.condition),
        "sliders": {
            "alpha": slider(_("Learning rate α"), ALPHA, ALPHAS, 7),
            "beta": slider(_("Momentum β"), 0.9, BETAS, 5),
        },
        "labels": {
            "mapPicture": _("The two paths over the contours of the cost"),
            "timePicture": _("The intercept of each descent, step by step"),
            "plain": _("plain descent"),
            "plainAt": _("plain descent, α = {alpha}").format(alpha=ALPHA),
            "momentum": _("momentum"),
            "logSteps": _("steps (log scale)"),
            "bestValue": _("best θ₀"),
            "best": _("Best pair"),
            "arrived": _("{steps} steps"),
            "unfinished": _("over {steps}"),
            "diverged": _("diverges"),
            "steady": _(
                "No overshoot in θ₀. A descent has arrived once both "
                "parameters stay within 1 of their best values."
            ),
            "rescued": _(
                "Plain descent would diverge at this α. Momentum raises "
                "the limit to {limit}."
            ),
            "overshoots": _(
                "Overshoot: θ₀ runs {past} past its best value, and has to "
                "swing back."
            ),
            "tooFast": _(
                "α is too large. At this β, it must stay below {limit}."
            ),
        },
    }
