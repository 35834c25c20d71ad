"""Exercise: converting the parameters back to the data's units."""

import numpy as np

from snippets.exercises.common.arrays import SCALED, random_scaled
from snippets.exercises.grader.exercise import Exercise, _


def unscale(
    theta: np.ndarray, means: np.ndarray, stds: np.ndarray
) -> np.ndarray:
    """Return the same model in the data's own units."""
    slopes = theta[1:] / stds
    intercept = theta[0] - np.sum(slopes * means)
    return np.append(intercept, slopes)


EXERCISE = Exercise(
    unscale,
    rules=_(
        "`theta[0]` is the standardised model's intercept, and `theta[1:]` "
        "holds its slopes. For example, take `theta = [100, 20]`, `means = "
        "[3]` and `stds = [4]`. Converted back, the slope is 20 / 4 = 5, and "
        "the intercept is 100 - 5 × 3 = 85. Return the array `[85, 5]`."
    ),
    cases=[case[:3] for case in SCALED],
    random_case=lambda draw: random_scaled(draw)[:3],
    mistakes={
        _(
            "Your slopes are still in scaled units: they give the change for "
            "one standard deviation, not for one unit of the feature."
        ): [
            {" / stds": ""},
            {"np.append(intercept, slopes)": "theta"},
            {", slopes)": ", theta[1:])"},
        ],
        _(
            "You convert the slopes the wrong way. If the spread is large, is "
            "one unit of the feature worth more or less?"
        ): {"/ stds": "* stds"},
        _(
            "Your intercept is still the prediction for the average house. It "
            "should be the one where every feature is 0."
        ): {"* means": "* 0"},
        _(
            "You move the intercept in the wrong direction. Put (x - mean) / "
            "std into the line and multiply it out."
        ): {"- np": "+ np"},
        _(
            "You correct the intercept with the slopes in scaled units. The "
            "means are in the data's units."
        ): {"slopes *": "theta[1:] *"},
        _(
            "With an array, + adds to every entry; it does not join. Put the "
            "intercept in front with np.append."
        ): {"np.append(intercept, slopes)": "[intercept] + slopes"},
    },
)
