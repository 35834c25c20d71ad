"""Linear regression with lists and loops, for any number of features."""

import math
import re
from collections.abc import Mapping, Set

Vector = list[float]
Matrix = list[Vector]


def predict(theta: Vector, row: Vector) -> float:
    """Return the intercept plus each slope times its feature."""
    total = theta[0]
    for slope, x in zip(theta[1:], row, strict=True):
        total += slope * x
    return total


def cost(theta: Vector, X: Matrix, y: Vector) -> float:
    """Return J, half the mean of the squared residuals."""
    m = len(y)
    total = 0.0
    for row, target in zip(X, y, strict=True):
        total += (predict(theta, row) - target) ** 2
    return total / (2 * m)


def gradient(theta: Vector, X: Matrix, y: Vector) -> Vector:
    """Return how fast J grows with each parameter."""
    m = len(y)
    sums = [0.0] * len(theta)
    for row, target in zip(X, y, strict=True):
        residual = predict(theta, row) - target
        sums[0] += residual
        for j, x in enumerate(row, start=1):
            sums[j] += residual * x
    return [total / m for total in sums]


def descend(
    theta: Vector, X: Matrix, y: Vector, alpha: float, steps: int
) -> Vector:
    """Return the parameters after a fixed number of steps downhill."""
    for _ in range(steps):
        grad = gradient(theta, X, y)
        new_theta = []
        for j in range(len(theta)):
            new_theta.append(theta[j] - alpha * grad[j])
        theta = new_theta
    return theta


def standardise(X: Matrix) -> tuple[Matrix, Vector, Vector]:
    """Return the standardised rows, and each column's mean and spread."""
    m = len(X)
    means, stds = [], []
    for column in zip(*X):
        mean = math.fsum(column) / m
        std = math.sqrt(sum((x - mean) ** 2 for x in column) / m)
        constant = math.isclose(min(column), max(column), rel_tol=1e-15)
        means.append(mean)
        # Dividing by infinity turns a constant column into zeros.
        stds.append(math.inf if constant else std)
    Z = [[(x - mu) / s for x, mu, s in zip(row, means, stds)] for row in X]
    return Z, means, stds


def unscale(theta: Vector, means: Vector, stds: Vector) -> Vector:
    """Convert parameters of standardised features to the data's units."""
    slopes = [t / std for t, std in zip(theta[1:], stds)]
    intercept = theta[0] - sum(t * mean for t, mean in zip(slopes, means))
    return [intercept, *slopes]


def converge(
    Z: Matrix, y: Vector, alpha: float, max_steps: int = 100_000
) -> Vector:
    """Descend from zero until the gradient is negligible beside y."""
    theta = [0.0] * (len(Z[0]) + 1)
    negligible = 1e-12 * max(abs(target) for target in y)
    before = math.inf
    for step in range(max_steps):
        grad = gradient(theta, Z, y)
        size = math.hypot(*grad)
        if size <= negligible:
            return theta
        if step % 100 == 0:
            # The pace only slows, so give up once even this one is too slow.
            pace, before = min(size / before, 1), size
            if size * pace ** ((max_steps - step) / 100) > negligible:
                break
        theta = [t - alpha * g for t, g in zip(theta, grad)]
    raise ArithmeticError(
        f"The descent cannot converge in {max_steps:,} steps. "
        "Is one feature nearly a mix of the others?"
    )


def check_independent(Z: Matrix, means: Vector, stds: Vector) -> None:
    """Raise if a feature is nearly, but not exactly, a mix of earlier ones."""
    m = len(Z)
    earlier = [[1.0] * m]  # at right angles, each with a mean square of 1
    rounding = 1e-13
    for j, (mean, std) in enumerate(zip(means, stds)):
        rest = [row[j] for row in Z]
        for other in earlier:
            shared = sum(a * b for a, b in zip(rest, other)) / m
            rest = [a - shared * b for a, b in zip(rest, other)]
        size = math.sqrt(sum(a * a for a in rest) / m)
        rounding = max(rounding, 1e-15 * abs(mean) / std)
        if size > 1e-3:
            earlier.append([a / size for a in rest])
        elif size > rounding:  # a descent would crawl, and seem to be there
            raise ArithmeticError(
                "One feature is too nearly a mix of the others. "
                "Remove it, or look for an extreme row."
            )


def as_float(value: float) -> float:
    """Return a float, which is NaN for None or a masked value."""
    if re.match("(?i)date|time|period|NaT", type(value).__name__):
        raise ValueError(
            "The data holds dates or times. "
            "Convert them to numbers, such as days since the first date."
        )
    try:
        return float(value) if value == value else math.nan
    except (TypeError, OverflowError):
        return math.nan


def is_list(values: object) -> bool:
    """Return whether something is values in order, as a list or array is."""
    unordered = isinstance(values, str | bytes | Mapping | Set)
    return hasattr(values, "__len__") and not unordered


def as_lists(X: Matrix, y: Vector) -> tuple[Matrix, Vector]:
    """Return copies that hold floats, or say what is wrong with the data."""
    if hasattr(X, "columns"):  # a DataFrame of pandas or Polars
        X = list(zip(*(X[name] for name in X.columns)))  # type: ignore[arg-type]
    if not is_list(X) or not all(is_list(row) and len(row) for row in X):
        raise ValueError("X must be rows of features, as in [[30], [50]].")
    if not is_list(y) or any(is_list(t) and getattr(t, "ndim", 1) for t in y):
        raise ValueError("y must be flat, with one number for each row.")
    if len(X) != len(y):
        raise ValueError(f"X has {len(X)} rows but y has {len(y)} values.")
    if len(X) == 0:
        raise ValueError("There are no rows to fit.")
    if len({len(row) for row in X}) > 1:
        raise ValueError("Every row of X must have the same length.")
    rows = [[as_float(v) for v in [*row, t]] for row, t in zip(X, y)]
    for i, row in enumerate(rows):
        # NaN fails every comparison, so this catches it too.
        if not all(abs(value) < 1e100 for value in row):
            raise ValueError(f"Row {i} has NaN, infinity or a huge value.")
    if any(0 < max(map(abs, column)) < 1e-100 for column in zip(*rows)):
        raise ValueError("A column's values are all below 1e-100.")
    return [row[:-1] for row in rows], [row[-1] for row in rows]


def fit(X: Matrix, y: Vector) -> Vector:
    """Return the best parameters, intercept first, in the data's units."""
    X, y = as_lists(X, y)
    Z, means, stds = standardise(X)
    check_independent(Z, means, stds)
    level = math.fsum(y) / len(y)
    # With d standardised features, a learning rate of 1/d is stable.
    theta = converge(Z, [t - level for t in y], alpha=1 / len(means))
    theta[0] += level
    return unscale(theta, means, stds)
