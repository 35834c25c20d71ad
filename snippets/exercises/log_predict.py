"""Exercise: from a model of logarithms back to prices."""

from snippets.beyond.features import log_predict
from snippets.exercises.common.arrays import floats
from snippets.exercises.common.mistakes import NO_INTERCEPT
from snippets.exercises.grader.exercise import Exercise, _

EXERCISE = Exercise(
    log_predict,
    rules=_(
        "`theta[0]` is the intercept and `theta[1]` is the slope. `areas` "
        "is a NumPy array, a list of numbers that does arithmetic on all of "
        "them at once. So `np.log(areas)` takes every natural logarithm, "
        "and you need no loop. Return an array of plain prices."
    ),
    cases=[
        floats([7.5, 0.87], [30, 50, 10]),
        floats([0, 2], [1, 2, 3, 4]),
        floats([1.5, -0.5], [0.25, 9]),
        floats([-2, 1.2], [0.8, 84.97]),
    ],
    random_case=lambda draw: floats(draw.numbers(2), draw.positives(5)),
    mistakes={
        _("Those are the logarithms of the prices. Undo the logarithm."): {
            "np.exp": ""
        },
        _(
            "The areas go in as they are, but the model has only seen their "
            "logarithms."
        ): [{"np.log": ""}, {"np.log": "", "np.exp": ""}],
        _(
            "You use base 10 somewhere. The model uses natural logarithms: "
            "np.log and np.exp."
        ): [
            {"np.log": "np.log10"},
            {"np.exp": "10**"},
            {"np.log": "np.log10", "np.exp": "10**"},
        ],
        _(
            "You undo the logarithm of each term and then add. A sum of "
            "logarithms becomes a product."
        ): {"np.exp(log_prices)": "np.exp(theta[0]) + areas ** theta[1]"},
        NO_INTERCEPT: {"theta[0] + ": ""},
    },
)
