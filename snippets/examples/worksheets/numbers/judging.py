"""The houses of the fourth worksheet, and every number of its key."""

from typing import Any

import numpy as np

from snippets.common.scores import r_squared, rmse

X, Y = np.array([1, 2, 3]), np.array([6, 7, 14])
NEW_X, NEW_Y = np.array([1, 2, 2, 3]), np.array([6, 8, 10, 12])


def without_rounding_error(values: np.ndarray) -> np.ndarray:
    return values.round(9) + 0


def fitted(rows: list[int], degree: int = 1) -> np.ndarray:
    return without_rounding_error(np.polyfit(X[rows], Y[rows], degree)[::-1])


def model(degree: int) -> dict[str, Any]:
    theta = fitted([0, 1, 2], degree)
    h = np.polynomial.Polynomial(theta)
    seen, unseen = h(X) - Y, h(NEW_X) - NEW_Y
    return {
        "theta": theta,
        "seen": seen,
        "unseen": unseen,
        "seen_sum": seen @ seen,
        "unseen_sum": unseen @ unseen,
        "rmse": rmse(NEW_Y, h(NEW_X)),
        "score": r_squared(NEW_Y, h(NEW_X)),
    }


def fold(held: int) -> dict[str, Any]:
    theta = fitted([row for row in range(3) if row != held])
    h = theta[0] + theta[1] * X[held]
    return {"slope": theta[1], "h": h, "r": h - Y[held]}


if __name__ == "__main__":
    mean, line, curve = (model(degree) for degree in range(3))
    new_mean = NEW_Y.mean()
    folds = [fold(held) for held in range(3)]
    miss = np.mean([abs(each["r"]) for each in folds])

    theta = np.array([2, 3, -0.5, 4, 1.5])
    area, bedrooms = 3, 2
    riverside = theta @ [1, area, bedrooms, 1, 0]
    hillside = theta @ [1, area, bedrooms, 0, 0]

    slopes = np.array([6, 5, 4, 3])
    errors, penalties = 2 * (6 - slopes) ** 2, slopes**2
    totals = errors + penalties
