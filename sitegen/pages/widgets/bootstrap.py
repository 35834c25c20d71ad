"""Resamples of the Ames sales, beside the textbook's standard error."""

from contextlib import chdir

import numpy as np

from sitegen.pages.widgets import Settings
from sitegen.tools import SNIPPETS
from snippets.beyond.exact import fit_exact
from snippets.beyond.intervals import t_multiplier, textbook_error
from snippets.data.ames import read_ames
from snippets.locale import Translator


def settings(_: Translator) -> Settings:
    """Return the sales, their line, and what the formula says of its slope."""
    with chdir(SNIPPETS / "data"):
        sales = np.sort(read_ames(), order=["area_ft2", "price"])  # zips well
    x, y = sales["area_ft2"], sales["price"]
    theta, error = fit_exact(x, y).tolist(), textbook_error(x, y)
    margin = t_multiplier(len(y) - 2) * error
    return {
        "data": {"xs": x.astype(int).tolist(), "ys": y.astype(int).tolist()},
        "theta": theta,
        "error": error,
        "interval": [theta[1] - margin, theta[1] + margin],
        "most": 5000,
        "slopeRange": [90, 133],
        "labels": {
            "salesPicture": _("The sales drawn, and the lines fitted so far"),
            "pilePicture": _(
                "A histogram of the slopes, under the bell that the "
                "formula claims"
            ),
            "feet": _("area (ft²)"),
            "dollars": _("price (dollars)"),
            "slopeAxis": _("slope (dollars per ft²)"),
            "original": _("all the sales: slope {slope}"),
            "resample": _("resample {number}: slope {slope}"),
            "formula": _("textbook formula"),
            "pile": _("bootstrap"),
            "interval": _("the formula's 95% interval"),
            "one": _("Resample once"),
            "many": _("{count} more").format(count="1,000"),
            "claimed": _("standard error, formula"),
            "found": _("standard error, bootstrap"),
            "ready": _(
                "If the formula is right, about 5% of the slopes will fall "
                "outside its interval."
            ),
            "outside": _(
                "Outside the formula's interval: {outside} of {count} "
                "slopes, or {percent}%. The formula expects 5%."
            ),
        },
    }
