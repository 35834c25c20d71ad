"""Least squares by QR, which reduces any number of rows to a small triangle.

The rows have the columns 1, X and y, less a `shift` near their means. QR
turns them into a triangle R that has the same least-squares answer. Two
triangles stacked are rows again, so a file can be reduced a part at a time.
"""

import numpy as np


def triangle(rows: np.ndarray) -> np.ndarray:
    """Return the square triangle R that stands for some rows."""
    width = rows.shape[1]
    block = max(512, 4 * width)  # rows at a time; QR is slow on a tall table
    R = np.zeros((width, width))
    for start in range(0, len(rows), block):
        stacked = np.vstack([R, rows[start : start + block]])
        R = np.asarray(np.linalg.qr(stacked, mode="r"))
    return R


def shifted(X: np.ndarray, y: np.ndarray, shift: np.ndarray) -> np.ndarray:
    """Return the columns 1, X and y, with the shift taken from X and y."""
    return np.column_stack([np.ones(len(y)), X - shift[:-1], y - shift[-1]])


def rounding(R: np.ndarray, shift: np.ndarray) -> np.ndarray:
    """Return how much of each column of X and y may be rounding error."""
    spread = np.linalg.norm(R[1:, 1:], axis=0)
    offset = abs(R[0, 1:] + R[0, 0] * shift)
    return np.maximum(1e-13 * spread, 1e-15 * offset) + 1e-300


def solve(R: np.ndarray, shift: np.ndarray) -> np.ndarray:
    """Return the best parameters, intercept first, in the data's units."""
    noise = rounding(R, shift)[:-1]
    U, sizes, Vt = np.linalg.svd(R[1:-1, 1:-1] / noise)
    real = sizes > 1  # a mix of features within the noise is an exact repeat
    if (sizes[real] < 1000).any():
        raise ArithmeticError(
            "Rounding hides whether one feature repeats a mix of the others. "
            "Remove it, or subtract a typical value from a large one."
        )
    if real.all():
        slopes = np.linalg.solve(R[1:-1, 1:-1], R[1:-1, -1])
    else:  # many answers are as good, so take the smallest
        slopes = (R[1:-1, -1] @ U[:, real] / sizes[real]) @ Vt[real] / noise
    level = (R[0, -1] - R[0, 1:-1] @ slopes) / R[0, 0]
    intercept = level + (shift[-1] - slopes @ shift[:-1])
    return np.array([intercept, *slopes])
