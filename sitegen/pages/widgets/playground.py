"""A descent with a learning rate to choose."""

from statistics import fmean, pstdev

from sitegen.pages.widgets import ALPHA, Settings, slider
from snippets.common.diagnosis import diagnose
from snippets.houses import M2_PER_PYEONG, areas, prices
from snippets.locale import Translator

# The slider's stops in each power of ten. They are close around 1.57, 1.71
# and 2, which are the leading digits of the limit in the three units.
STOPS = [1, 1.2, 1.5, 1.6, 1.7, 1.8, 2, 2.5, 3, 4, 5, 6, 8]


def units(axis: str, shift: float, scale: float) -> Settings:
    """Return the areas as (x - shift) / scale, and their limit on alpha."""
    xs = [(x - shift) / scale for x in areas]
    limit = diagnose([[x] for x in xs], prices).alpha_limit
    return dict(axis=axis, shift=shift, scale=scale, xs=xs, limit=limit)


def settings(_: Translator) -> Settings:
    """Return the settings of the descent with a learning rate to choose."""
    rates = [float(f"{n}e{power}") for power in range(-5, 1) for n in STOPS]
    alpha = slider(_("Learning rate α"), ALPHA, [*rates, 10], 8)
    mean, deviation = fmean(areas), pstdev(areas)
    return {
        "sliders": {"alpha": alpha},
        "units": {
            "pyeong": units(_("area (pyeong)"), 0, 1),
            "m2": units(_("area (m²)"), 0, 1 / M2_PER_PYEONG),
            "standard": units(_("standardised area"), mean, deviation),
        },
        "labels": {
            "units": _("Unit of area"),
            "pyeong": _("pyeong"),
            "m2": "m²",
            "standard": _("standardised"),
            "play": _("Play"),
            "pause": _("Pause"),
            "one": _("+1 step"),
            "jump": _("+{steps} steps").format(steps="10,000"),
            "rewind": _("Rewind"),
            "outside": _("off the chart"),
            "ready": _(
                "α is below the limit of {limit}, so the descent will "
                "converge. How many steps will it take?"
            ),
            "going": _(
                "Not there yet: in pyeong, θ₀ is {gap0} from its best "
                "value, and θ₁ is {gap1} from its own."
            ),
            "arrived": _(
                "Converged at step {steps}: in pyeong, both parameters "
                "are within 1 of their best values."
            ),
            "bouncing": _(
                "α is exactly at the limit. Each step lands as high on the "
                "far side of the valley, for ever."
            ),
            "diverging": _(
                "Diverging: α is over the limit of {limit}. Each step lands "
                "{factor} times as far from the valley's floor."
            ),
            "overflow": _(
                "Diverged: every step overshot {factor}-fold, and one more "
                "would overflow the cost. Lower α."
            ),
        },
    }
