"""One step of descent, as a formula, a line of code and a picture."""

import ast
import inspect
from collections.abc import Callable
from typing import Any

from sitegen.pages.widgets import ALPHA, Settings
from snippets.locale import Translator
from snippets.one_feature import descend, gradient, predict


def statements(function: Callable[..., Any], *starts: str) -> list[str]:
    """Return the function's one statement for each start."""
    source = inspect.getsource(function)
    lines = [
        ast.get_source_segment(source, node) or ""
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.stmt)
    ]
    found = []
    for start in starts:
        matches = [line for line in lines if line.startswith(start)]
        if len(matches) != 1:
            raise ValueError(
                f"The step figure needs one statement of {function.__name__} "
                f"that starts with {start!r}, but there are {len(matches)}."
            )
        found += matches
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
