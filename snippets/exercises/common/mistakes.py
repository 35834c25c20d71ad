"""Hints that several exercises give, and the edits that they share."""

from snippets.exercises.grader.exercise import Mistakes, _

NO_INTERCEPT = _("The intercept is missing from your predictions.")
SWAPPED = _("The two numbers are swapped. The one for theta0 is first.")
BRACKETS = _("Python divides before it subtracts. Add brackets.")
THREE_ROWS = _(
    "Your function works as if there were always three rows. Take their "
    "number from the data."
)
FIRST_ROW = _(
    "Only the first row counts. Is the return inside the loop, so that it "
    "ends after one round?"
)
LAST_ROW = _(
    "Only the last row counts. Does each round of the loop replace the total, "
    "instead of adding to it?"
)
INDEX = _(
    "Where two rows have the same x, you use one target for both. Pair the "
    "rows by position, with zip: index and dictionaries find only one of them."
)
TOTAL = _(
    "Your result is m times too large: a total, and not a mean. The 1/m is "
    "missing."
)
CANCELLING = _(
    "The residuals keep their signs, so a miss above the line cancels a miss "
    "below it."
)
NO_X = _(
    "The slope's part of the gradient lacks the factor x. A change of slope "
    "moves a prediction more where x is large."
)
DOWNHILL = _(
    "The sign is reversed: your gradient points downhill, but a gradient "
    "points uphill. Which way round is a residual?"
)
UPHILL = _(
    "The sign is reversed: you move along the gradient, which points uphill."
)
BROADCAST = _(
    "You subtract arrays of shapes (m,) and (m, 1). NumPy broadcasts them "
    "into an (m, m) table, which compares every prediction with every target. "
    "Print the shape of your residuals."
)
LEAK = _(
    "Your model is fitted to all the rows, so it has already seen those that "
    "test it."
)
TRAINING_ERROR = _(
    "That is the error on the training rows. Measure it on the rows that were "
    "held out."
)
NO_ROOT = _(
    "That is the mean squared error. Its square root is in the units of y."
)

ROWS: Mistakes = {
    FIRST_ROW: {"len(xs)": "len(xs); xs, ys = xs[:1], ys[:1]"},
    LAST_ROW: {"len(xs)": "len(xs); xs, ys = xs[-1:], ys[-1:]"},
    INDEX: [
        {"len(xs)": "len(xs); ys = [ys[xs.index(x)] for x in xs]"},
        {"len(xs)": "len(xs); ys = [dict(zip(xs, ys))[x] for x in xs]"},
    ],
    THREE_ROWS: [
        {"len(xs)": "3"},
        {"len(xs)": "3; xs = [xs[0], xs[1], xs[2]]"},
        {"len(xs)": "len(xs); xs = [xs[0], xs[1], xs[2]]"},
    ],
}

COST: Mistakes = {
    TOTAL: {"(2 * m)": "2"},
    _(
        "That is the plain sum of the squared residuals. Both the 1/m and the "
        "half are missing."
    ): {"(2 * m)": "1"},
    _(
        "Your cost is exactly twice too large. That is the mean squared "
        "error, with 1/m; J is half of it."
    ): {"(2 * m)": "m"},
    _(
        "You multiply by m instead of dividing by it. Python reads a / 2 * m "
        "from left to right, so it needs brackets."
    ): {"(2 * m)": "2 * m"},
    CANCELLING: {"r**2": "r"},
    _(
        "That is the mean of the residuals, with nothing squared. A square is "
        "written r ** 2; r * 2 only doubles."
    ): {"r**2": "r * 2"},
    _("You add up the sizes of the residuals. J uses their squares."): {
        "r**2": "abs(r)"
    },
    _("You square the sum. Square each residual, and then add."): {
        "r**2": "r",
        " / (2": " ** 2 / (2",
    },
}

GRADIENT: Mistakes = {
    TOTAL: {"/ m": ""},
    DOWNHILL: {"/ m": "/ -m"},
    _(
        "Your gradient is exactly half of what it should be. Differentiating "
        "the square gives a 2 that cancels the half."
    ): {"/ m": "/ m / 2"},
    _(
        "Your gradient is exactly twice too large. The half in J cancels the "
        "2 that comes from the square."
    ): {"/ m": "/ m * 2"},
}

STEP: Mistakes = {
    UPHILL: {"- alpha": "+ alpha"},
    _("You step by the whole gradient. The learning rate is unused."): {
        "alpha * ": ""
    },
    _(
        "Each step is m times too long. The gradient is a mean over the rows, "
        "not a total."
    ): {"alpha * ": "alpha * len(xs) * "},
    _("Each step is m times too short. Is something divided by m twice?"): {
        "alpha * ": "alpha / len(xs) * "
    },
    _("Each step is exactly half as long as it should be."): {
        "alpha * ": "alpha / 2 * "
    },
    _("Each step is exactly twice as long as it should be."): {
        "alpha * ": "alpha * 2 * "
    },
}

SAME_POINT: Mistakes = {
    _(
        "You update one parameter before measuring the gradient for the "
        "other. Both parts must be measured at the same point."
    ): [
        {"* grad1": "* gradient(theta0, theta1, xs, ys)[1]"},
        {"* grad0": "* gradient(theta0, theta1 - alpha * grad1, xs, ys)[0]"},
    ],
    _(
        "Both parameters move by the intercept's part of the gradient. The "
        "slope has its own, with the factor x."
    ): {"* grad1": "* grad0"},
}

LOOP: Mistakes = {
    _(
        "You get no further than the first step. Is the return inside the "
        "loop, or does each round start afresh?"
    ): [
        {"range(steps)": "range(1)"},
        {"range(steps)": "range(min(steps, 1))"},
        {"    return": "        return"},
    ],
    _("You take one step too few. Count the rounds of the loop."): {
        "range(steps)": "range(steps - 1)"
    },
    _("You take one step too many. Count the rounds of the loop."): {
        "range(steps)": "range(steps + 1)"
    },
}
