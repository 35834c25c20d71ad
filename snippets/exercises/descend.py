"""Exercise: the loop of gradient descent."""

from snippets.exercises.common.cases import DESCENTS, random_descent
from snippets.exercises.common.mistakes import LOOP, SAME_POINT, STEP
from snippets.exercises.grader.exercise import Exercise, _
from snippets.exercises.one_step import one_step
from snippets.one_feature import descend, gradient, predict

EXERCISE = Exercise(
    descend,
    supplied=[predict, gradient, one_step],
    rules=_(
        "Start at `theta0` and `theta1`, and take exactly `steps` steps, "
        "which may be 0. `alpha` is the learning rate. Return the last "
        "`theta0, theta1`."
    ),
    cases=DESCENTS,
    random_case=random_descent,
    mistakes={
        **STEP,
        **SAME_POINT,
        **LOOP,
        _(
            "You measure the gradient only once. It changes as you move, so "
            "each step needs a new one."
        ): {"range(steps)": "range(1)", "alpha": "steps * alpha"},
    },
)
