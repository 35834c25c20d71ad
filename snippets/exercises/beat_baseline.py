"""Exercise: a better model of unfamiliar data, judged on held-out rows."""

import math
import random

import numpy as np

from snippets.exercises.common.arrays import fit, floats, predict
from snippets.exercises.grader.exercise import Exercise, Goal, _


def beat_baseline(
    X: np.ndarray, y: np.ndarray, X_new: np.ndarray
) -> np.ndarray:
    """Learn from X and y, and return a prediction for each new day."""

    def prepare(table: np.ndarray) -> np.ndarray:
        temperature = table[:, 0]  # every row, column 0
        rain = table[:, 1]
        day = table[:, 2]
        columns = [temperature, rain, day]  # add yours
        columns += [temperature**2, day == 0, day == 6]
        return np.column_stack(columns)  # side by side, as a table

    theta = fit(prepare(X), y)  # learn the slopes from the past days
    return predict(theta, prepare(X_new))  # use them on the new days


def error_left(
    predictions: list[float],
    X: np.ndarray,
    y: np.ndarray,
    X_new: np.ndarray,
    y_new: np.ndarray,
) -> float:
    """Return the held-out RMSE as a share of the baseline's."""
    baseline = predict(fit(X, y), X_new)
    return math.dist(predictions, y_new) / math.dist(baseline, y_new)


def town(seed: int, best: float, weekend: float) -> tuple[np.ndarray, ...]:
    """Make up a town's rentals: twelve weeks to learn from, six held out."""
    draw, X, y = random.Random(seed), [], []
    for number in range(18 * 7):
        temperature, day = round(draw.uniform(0, 35)), number % 7
        rain = max(0, round(draw.uniform(-30, 20)))
        usual = 700 - (temperature - best) ** 2 - 8 * rain
        X.append([temperature, rain, day])
        y.append(round(usual + weekend * (day in (0, 6)) + draw.gauss(0, 25)))
    return floats(X[:84], y[:84], X[84:], y[84:])


EXERCISE = Exercise(
    beat_baseline,
    supplied=[fit, predict],
    opening={"        columns += [temperature**2, day == 0, day == 6]\n": ""},
    rules=_(
        "`X` has a row for each past day: the temperature (°C), the rain (mm) "
        "and the day of the week (0 is Sunday, 6 is Saturday). `y` is each "
        "day's rentals, and `X_new` holds the days to predict. The baseline "
        "here is the code below, unchanged. To pass, halve its typical miss "
        "(RMSE)."
    ),
    cases=[town(1, best=20, weekend=200), town(2, best=16, weekend=-190)],
    random_case=lambda draw: town(
        draw.whole(3, 9999), best=18, weekend=draw.choice([-230, 230])
    ),
    goal=Goal(
        error_left,
        0.5,
        _(
            "On the held-out days of the town below, your RMSE is {score:.1%} "
            "of the baseline's. The goal is {limit:.0%} or less. Do your "
            "residuals still show a pattern against any column?"
        ),
    ),
    mistakes={},
)
