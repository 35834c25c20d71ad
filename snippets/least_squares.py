"""The exact answer, without descending: normal equations, or else QR."""

import numpy as np
from numpy.typing import ArrayLike

from snippets.common.arrays import as_arrays
from snippets.common.triangle import (
    NEGLIGIBLE,
    ROUNDING,
    SOUND,
    blocks,
    by_qr,
    curvatures_of,
    gram,
    middle,
    solve,
    unshift,
)

# The condition numbers that one and two passes of refinement make up for.
ONE_PASS, TWO_PASSES = 1e9, 1e11
SMALL = 512  # so few values that the widest floats cost no time


def cancel(X: np.ndarray, shift: np.ndarray, V: np.ndarray) -> bool:
    """Return whether the shifted columns add up to 0 in each direction."""
    sums = X @ V[1:] + (V[0] - shift[:-1] @ V[1:]).astype(float)
    return bool(np.einsum("ij,ij", sums, sums) <= NEGLIGIBLE**2)


def by_normal_equations(
    X: np.ndarray, y: np.ndarray, shift: np.ndarray
) -> np.ndarray | None:
    """Return the shifted columns' parameters, or None if QR is needed."""
    G = gram(blocks(X, y, shift))
    curvatures, V = curvatures_of(G[:-1, :-1])
    flat = np.count_nonzero(curvatures < curvatures[-1] / TWO_PASSES)
    if flat and not cancel(X, shift, V[:, :flat]):
        return None  # the columns nearly, not exactly, repeat
    W = V[:, flat:] / np.sqrt(curvatures[flat:])  # W @ W.T inverts G
    # A direction is no evidence if rounding the data could cancel it.
    if len(y) ** 0.5 * ROUNDING * (abs(shift[:-1]) @ abs(W[1:])).max() > 0.1:
        return None
    theta = W @ (G[-1, :-1] @ W)
    condition = curvatures[-1] / curvatures[flat]
    if condition < SOUND and X.size > SMALL:
        return theta
    for _ in range(1 if condition < ONE_PASS else 2):
        # Refine: fit the residuals too, and take that fit away.
        parts = [(A @ [*theta, -1]) @ A for A in blocks(X, y, shift)]
        theta = theta - W @ (np.sum(parts, axis=0)[:-1] @ W)
    return theta


def fit(X: ArrayLike, y: ArrayLike) -> np.ndarray:
    """Return the best parameters, intercept first, in the data's units."""
    X, y = as_arrays(X, y)
    shift = middle(X, y)
    widest = np.longdouble if X.size <= SMALL else np.double
    theta = by_normal_equations(X, y, shift.astype(widest))
    if theta is None:
        theta = solve(by_qr(blocks(X, y, shift), len(shift) + 1), shift)
    return unshift(theta, shift).astype(float)
