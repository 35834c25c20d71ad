"""The data sets that answers are checked on, small enough to work by hand."""

from snippets.exercises.grader.draw import Draw
from snippets.houses import areas, prices

# theta0, theta1, xs, ys
LINES: list[tuple[float, float, list[float], list[float]]] = [
    (5000, 1000, areas, prices),
    (1, 2, [1, 2, 4, 5], [2, 7, 6, 8]),
    (-3, 0.5, [4, -1, 7], [2, -5, 1.5]),
    (2.5, -1.5, [3, -0.5], [1.25, -0.75]),
    (0.3, 1.7, [2, 9, 4, 4, 6, 1.5, 0], [5, 12, 9.5, 9.5, 8, 4, 11]),
    (-0.04, -0.13, [-0.7, -2.3, 0.6, -1.1, 0.2], [0.31, -0.02, 0, 0.5, 0.17]),
]
ALPHAS = [0.001, 0.1, 0.05, 0.2, 0.02, 0.7]
# theta0, theta1, xs, ys, alpha, steps
DESCENTS = [
    *((*a, b, c) for a, b, c in zip(LINES, ALPHAS, [2, 1, 5, 12, 30, 3])),
    (*LINES[1], 0.1, 0),
    (*LINES[0], 0.001, 300),
]

# theta, rows of features without a ones column, y
TABLES: list[tuple[list[float], list[list[float]], list[float]]] = [
    *(([t0, t1], [[x] for x in xs], ys) for t0, t1, xs, ys in LINES[:3]),
    (
        [1, -2, 0.5],
        [[2.5, 7], [4, 1], [1, 3], [5, 8], [3, 2]],
        [3, -4, 2.5, -6, 1],
    ),
    (
        [0.5, 1.5, -1, 2],
        [[1, 4, -2], [3, 1, 0], [2, 5, 3], [6, 2, 1], [4, 7, -1], [5, 3, 4]],
        [-4, 6.5, 3, 12, -1.5, 10],
    ),
    (
        [-0.7, 0.25, -0.3],
        [[-0.5, -1.25], [-0.2, 0.5], [0.1, -0.75], [-0.3, -0.1]],
        [-0.4, 0.15, -0.9, -0.65],
    ),
]


def random_line(draw: Draw) -> tuple:
    """Return theta0, theta1, xs and ys."""
    return draw.number(), draw.number(), *draw.points()


def random_step(draw: Draw) -> tuple:
    """Return theta0, theta1, xs, ys and alpha."""
    return *random_line(draw), draw.choice([0.002, 0.01, 0.025])


def random_descent(draw: Draw) -> tuple:
    """Return theta0, theta1, xs, ys, alpha and steps."""
    return *random_step(draw), draw.whole(0, 8)


def random_table(draw: Draw) -> tuple:
    """Return theta, X without a ones column, and y, as lists."""
    X, y = draw.table()
    return draw.numbers(len(X[0]) + 1), X, y
