"""The data, limits and labels that each live figure is given.

Each module here is one figure, and has a function `settings`.
"""

import pkgutil
from importlib import import_module
from typing import Any

from snippets.houses import areas, prices
from snippets.locale import translator

Settings = dict[str, Any]

FIRST_GUESS = [5000, 1000]
ALPHA = 0.001


def slider(
    label: str, initial: float, stops: list[float], digits: int
) -> Settings:
    """Return a slider, whose box takes numbers with so many decimals."""
    values = {"initial": initial, "stops": stops, "digits": digits}
    return {"label": label, "range": [stops[0], stops[-1]], **values}


def settings(name: str, language: str) -> Settings:
    """Return all that the named widget's script needs, ready for JSON."""
    known = [module.name for module in pkgutil.iter_modules(__path__)]
    if name not in known:
        names = ", ".join(known)
        raise ValueError(f"There is no widget {name!r}. Choose from {names}.")
    _ = translator(language)
    own = import_module(f"{__name__}.{name}").settings(_)
    labels = {
        "area": _("area (pyeong)"),
        "price": _("price (10,000 won)"),
        "cost": _("cost J"),
        "intercept": _("intercept θ₀"),
        "slope": _("slope θ₁"),
        "minimum": _("minimum"),
        "lowest": _("lowest J"),
        "start": _("start"),
        "steps": _("steps"),
        "reset": _("Start over"),
        "range": _("Enter a number from {low} to {high}."),
    }
    return {
        "language": language,
        "data": {"xs": areas, "ys": prices},
        "theta": FIRST_GUESS,
        "sliders": {},
        **own,
        "labels": labels | own["labels"],
    }
