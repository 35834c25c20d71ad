"""A polynomial with a degree and a penalty to set."""

from sitegen.pages.widgets import Settings
from snippets.data.flats import NOISE, invent_flats
from snippets.locale import Translator

PENALTIES = [
    0,
    *(float(f"{k}e{p}") for p in range(-4, 2) for k in (1, 3)),
    100,
]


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
        "window": [[0, float(ages[-1])], [25000, 58000]],
        "highestError": 5800,
        "sliders": {
            "degree": {
                "label": _("Degree"),
                "initial": 1,
                "stops": list(range(1, len(ages))),
                "digits": 0,
            },
            "penalty": {
                "label": _("Penalty λ"),
                "initial": 0,
                "stops": PENALTIES,
                "digits": 6,
            },
        },
        "labels": {
            "curvePicture": _("The flats, and the curve fitted to twelve"),
            "errorPicture": _("Both errors at every degree, for this penalty"),
            "age": _("age (years)"),
            "degree": _("degree"),
            "error": _("RMSE (10,000 won)"),
            "training": _("training"),
            "validation": _("validation"),
            "seen": _("12 for training"),
            "unseen": _("1,000 for validation"),
            "trainingError": _("training RMSE"),
            "validationError": _("validation RMSE"),
            "noise": _("noise"),
            "under": _(
                "Underfitting: the curve is too stiff to follow even the "
                "flats that it was fitted to."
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
