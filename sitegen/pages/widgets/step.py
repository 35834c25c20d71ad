"""One step of descent, as a formula, a line of code and a picture."""

import inspect
from collections.abc import Callable
from typing import Any

from sitegen.pages.widgets import ALPHA, Settings
from snippets.locale import Translator
from snippets.one_feature import descend, gradient, predict


def statements(function: Callable[..., Any], *starts: str) -> list[str]:
    """Return the function's lines that begin so, one for each start."""
    lines = [line.strip() for line in inspect.getsourcelines(function)[0]]
    found = [line for line in lines if line.startswith(starts)]
    if len(found) != len(starts):
        raise ValueError(
            f"The step figure needs one line of {function.__name__} for each "
            f"of the starts {starts}, but there are {len(found)}."
        )
    return found


def settings(_: Translator) -> Settings:
    """Return the settings of one step, with its lines of real code."""
    return {
        "alpha": ALPHA,
        "code": {
            "predict": statements(predict, "return"),
            "residuals": statements(gradient, "residual ="),
            "gradient": statements(gradient, "sum0 +=", "sum1 +=", "return"),
            "update": statements(descend, "theta0 =", "theta1 ="),
        },
        "labels": {
            "part": _("Part of the step"),
            "predict": _("Predict"),
            "residuals": _("Residuals"),
            "gradient": _("Gradient"),
            "update": _("Update"),
            "back": _("Back"),
            "next": _("Next"),
            "residualAxis": _("residual, magnified (10,000 won)"),
            "uphill": _("∇J, uphill"),
        },
    }
