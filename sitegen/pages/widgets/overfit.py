"""A polynomial with a degree to set."""

from sitegen.pages.widgets import Settings, slider
from snippets.data.flats import NOISE, invent_flats
from snippets.locale import Translator


def settings(_: Translator) -> Settings:
    """Return the prices of the lesson's flats, which are in order of age."""
    ages, training = invent_flats(12, seed=2)
    validation = invent_flats(1000, seed=100)[1]
    return {
        "prices": {
            "training": training.tolist(),
            "validation": validation.round(1).tolist(),
        },
        "noise": NOISE,
        "oldest": float(ages[-1]),
        "fixed": {"penalty": 0},
        "sliders": {"degree": slider(_("Degree"), 1, [*range(1, 12)], 0)},
        "labels": {
            "curvePicture": _("The flats, and the curve fitted to twelve"),
            "errorsPicture": _("Both errors, at every position of the slider"),
            "age": _("age (years)"),
            "price": _("flat's price (dollars)"),
            "error": _("RMSE on flats (dollars)"),
            "training": _("training"),
            "validation": _("unseen"),
            "seen": _("12 for training"),
            "unseen": _("1,000 unseen"),
            "trainingError": _("training RMSE"),
            "validationError": _("unseen RMSE"),
            "noise": _("noise"),
            "under": _(
                "Underfitting: the curve is too stiff to follow the pattern."
            ),
            "good": _(
                "A good fit: on new flats, the error is little more than "
                "the noise, which no curve can predict."
            ),
            "over": _(
                "Overfitting: the curve follows the noise of its own flats, "
                "and misses new ones."
            ),
        },
    }
