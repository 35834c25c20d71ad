"""Exercise: when are two answers the same?"""

from snippets.exercises.common.cases import random_table
from snippets.exercises.grader.draw import Draw
from snippets.exercises.grader.exercise import Exercise, _
from snippets.pure_python import predict


def same_model(
    first: list[float],
    second: list[float],
    X: list[list[float]],
    tolerance: float,
) -> bool:
    """Return whether two models predict alike on every row."""
    for row in X:
        gap = predict(first, row) - predict(second, row)
        if abs(gap) > tolerance:
            return False
    return True


AREAS, TWINS = [[30], [50], [10]], [[30, 60], [50, 100], [10, 20]]


def random_case(draw: Draw) -> tuple:
    """Return two models, and a tolerance that one or two rows decide."""
    first, X, _y = random_table(draw)
    second = draw.numbers(len(first))
    gaps = sorted({abs(predict(first, r) - predict(second, r)) for r in X})
    return first, second, X, draw.choice(gaps[-2:])


EXERCISE = Exercise(
    same_model,
    supplied=[predict],
    rules=_(
        "`first` and `second` are lists of parameters, with the intercept "
        "first. Return `True` if their predictions differ by at most "
        "`tolerance` on every row of `X`, and otherwise `False`. For "
        "example, models A and B with an intercept of 0 are `[0, 1050, 0]` "
        "and `[0, 0, 525]`. With `X = [[30, 60]]` both predict 31,500, so the "
        "answer is `True`."
    ),
    cases=[
        ([3166.67, 1050], [3166.6667, 1050], AREAS, 0.01),
        ([3166.67, 1050], [3353.36, 1045.2], AREAS, 1),
        ([3166.67, 210, 420], [3166.67, 525, 262.5], TWINS, 0.01),
        ([5000, 1000], [5000, 1000.5], AREAS, 1),
        ([5000, 1000.5], [5000, 1000], AREAS, 1),
        # One row decides, wherever it stands and whichever model is higher.
        *(([0, 1], [0, 2], X, 4) for X in ([[5], [1], [1]], [[1], [5], [1]])),
        ([0, 2], [0, 1], [[1], [-1], [0], [4.5]], 4),
        ([0, 1], [0, 2], [[1], [-5], [2]], 4),
        ([0, 1, 0], [0, 0, 1], [[1, 1], [2, 7], [9, 9], [8, 8]], 4),
        ([1, 2], [4, 2], [[1], [2], [3]], 3),  # exactly the tolerance
        ([1, 2], [1, 2], [[7]], 0),
        ([1, 2], [3.5, 2], [[7]], 2),
        ([0.5, 1], [0, 1], [[1], [2]], 0.3),
        ([0, 1, 1], [0, 1, 2], [[1, 0], [2, 3]], 0.5),
        ([0, 1, 1], [0, 1, 2], [[1, 0], [2, 0]], 0.5),
        ([-30, 2], [0, 1], AREAS, 25),
        ([-30, 2], [0, 1], AREAS, 15),  # the gaps cancel
        ([0, 1, 1, 1, 1], [1, 1, 1, 3, 0], [[5, 6, 1, 3]], 0.5),
    ],
    random_case=random_case,
    mistakes={
        _(
            "You compare the parameters. Different parameters can predict "
            "alike, and close ones can predict far apart."
        ): {
            "row in X": "a, b in zip(first, second)",
            "predict(first, row) - predict(second, row)": "a - b",
        },
        _(
            "A large gap passes your test if it has one sign. Compare its "
            "size."
        ): [{"abs(gap)": "gap"}, {"abs(gap)": "-gap"}],
        _(
            "One close row is enough for your function. Every row must be "
            "close."
        ): {
            ">": "<=",
            "return False": "return not False",
            "return True": "return False",
        },
        _(
            "Only one row decides your answer. The models may agree there, "
            "and differ on another."
        ): [{"in X": f"in [{row}]"} for row in ("X[0]", "X[-1]", "max(X)")],
        _("A gap of exactly the tolerance still counts as the same."): {
            ">": ">="
        },
    },
)
