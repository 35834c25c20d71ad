"""Exercise: how far would the slope move in another sample?"""

import numpy as np

from snippets.exercises.common.arrays import floats
from snippets.exercises.common.cases import LINES
from snippets.exercises.grader.draw import Draw
from snippets.exercises.grader.exercise import Exercise, _


def slope(x: np.ndarray, y: np.ndarray) -> float:
    """Return the slope of the least-squares line."""
    deviations = x - np.mean(x)
    return deviations @ (y - np.mean(y)) / (deviations @ deviations)


def bootstrap_slope(
    x: np.ndarray, y: np.ndarray, draws: np.ndarray
) -> list[float]:
    """Return the slope of each resample."""
    slopes = []
    for rows in draws:
        slopes.append(slope(x[rows], y[rows]))
    return slopes


def random_case(draw: Draw) -> tuple:
    """Return x, y and some resamples, of which one stands twice."""
    x, y = floats(*draw.points(9))
    draws = [draw.choices(range(9), 9) for _ in range(draw.whole(1, 3))]
    return x, y, np.array(draw.shuffled(draws + draws[:1]))


EXERCISE = Exercise(
    bootstrap_slope,
    supplied=[slope],
    rules=_(
        "`x` and `y` are NumPy arrays of areas and prices. Return a list or "
        "array of the slopes, in order. For the five houses, `draws = [[1, 0, "
        "1, 4, 2], [2, 3, 0, 2, 0]]` gives about `[104, 108]`."
    ),
    cases=[
        (*floats(*LINES[line][2:]), np.array(draws))
        for line, draws in [
            (0, [[0, 0, 1], [2, 1, 0], [2, 0, 2]]),
            (1, [[3, 0, 0, 1], [1, 2, 2, 3]]),
            (4, [[6, 2, 2, 0, 5, 2, 1]]),
            (
                5,
                [
                    [(i * i + k * i + k) % 5 for i in range(5)]
                    for k in range(7)
                ],
            ),
        ]
    ],
    random_case=random_case,
    mistakes={
        _(
            "You resample only one of x and y, which tears each house from "
            "its price. Take the same rows of both."
        ): [{"x[rows]": "x"}, {"y[rows]": "y"}],
        _(
            "Every slope is that of the original data. Use the rows that each "
            "resample names."
        ): {"[rows]": ""},
        _(
            "A row that is drawn twice counts only once in your slope. It "
            "should count twice."
        ): {"[rows]": "[np.unique(rows)]"},
        _(
            "That is the mean of the slopes. Return them all: their spread is "
            "what we are after."
        ): {"return slopes": "return np.mean(slopes)"},
    },
)
