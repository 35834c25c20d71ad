"""A small triangle R that has the same least squares as many rows.

The rows are the columns 1, X and y, less a `shift` near their means. With A
for these columns, R.T @ R equals the Gram matrix G = A.T @ A.
"""

from collections.abc import Iterable, Iterator

import numpy as np

SOUND = 1e3  # a condition number of G that costs only three digits
ROUNDING = 1e-15  # of a value, a few units in its last digit
NEGLIGIBLE = 1e-12  # of a column's spread: a dependence this close is exact
LEAST_UNEXPLAINED = 1e-6  # of y's squares; less is lost in the subtraction
BLOCK_CELLS = 65536  # as many as stay in the processor's cache
TALL, NARROW = 4000, 8  # the rows and columns of a thin block
BLOCK_WORK = 400_000  # products; for more, BLAS stops to wake its threads


def middle(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Return roughly the mean of each feature and of y, from a sample."""
    step = 1 + len(y) // 256
    sample = np.concatenate([X[::step].T, y[None, ::step]])
    return sample.sum(axis=1) / sample.shape[1]


def blocks(
    X: np.ndarray, y: np.ndarray, shift: np.ndarray
) -> Iterator[np.ndarray]:
    """Yield the columns 1, X and y, shifted; each block replaces the last."""
    width = len(shift) + 1
    size = min(BLOCK_CELLS // width, BLOCK_WORK // width**2)
    size = min(len(y), size if size >= 256 else 1024)
    columns = np.ones((width, size), shift.dtype)
    for start in range(0, len(y), size):
        rows = slice(start, start + size)
        A = columns[:, : len(y[rows])]
        # An offset such as 1e8 would drown the spread.
        np.subtract(X[rows].T, shift[:-1, None], out=A[1:-1], order="C")
        np.subtract(y[rows], shift[-1], out=A[-1])
        yield A.T


def by_columns(A: np.ndarray) -> np.ndarray:
    """Return A.T @ A a row at a time, which is quicker for a thin A."""
    G = np.empty((A.shape[1], A.shape[1]))
    for j, column in enumerate(A.T):
        G[j, j:] = G[j:, j] = column @ A[:, j:]
    return G


def gram(rows: Iterable[np.ndarray]) -> np.ndarray:
    """Return the sums of products of every two columns."""
    G = np.zeros(())
    for A in rows:
        thin = len(A) > TALL and A.shape[1] <= NARROW
        G = G + (by_columns(A) if thin else A.T @ A)
    return np.asarray(G, dtype=float)


def curvatures_of(G: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return G's eigenvalues and directions, with columns of length 1."""
    # Scaling first makes the answer independent of each column's unit.
    lengths = np.sqrt(np.where(G.diagonal() > 0, G.diagonal(), np.inf))
    # Here the SVD gives what eigh does, without waking BLAS's threads.
    V, curvatures, _ = np.linalg.svd(G / lengths / lengths[:, None])
    return curvatures[::-1], V[:, ::-1] / lengths[:, None]


def by_sums(G: np.ndarray) -> np.ndarray | None:
    """Return R by Cholesky's method, or None if that would cost digits."""
    curvatures, _ = curvatures_of(G[:-1, :-1])
    if curvatures[-1] >= SOUND * curvatures[0]:
        return None
    try:
        R = np.linalg.cholesky(G).T
    except np.linalg.LinAlgError:  # the fit is perfect
        return None
    return R if R[-1, -1] ** 2 > LEAST_UNEXPLAINED * G[-1, -1] else None


def by_qr(rows: Iterable[np.ndarray], columns: int) -> np.ndarray:
    """Return R by QR, which does not square the condition number."""
    R = np.zeros((columns, columns))
    for A in rows:
        R = np.asarray(np.linalg.qr(np.vstack([R, A]), mode="r"))
    return R


def triangle(X: np.ndarray, y: np.ndarray, shift: np.ndarray) -> np.ndarray:
    """Return R from the sums where they are sound, and else by QR."""
    R = by_sums(gram(blocks(X, y, shift)))
    return by_qr(blocks(X, y, shift), len(shift) + 1) if R is None else R


def rounding(R: np.ndarray, shift: np.ndarray) -> np.ndarray:
    """Return how much of each shifted column may be rounding error."""
    spread, offset = abs(R[:, 1:]).max(axis=0), abs(R[0, 0] * shift)
    return NEGLIGIBLE * spread + ROUNDING * offset + 1e-300


def solve(R: np.ndarray, shift: np.ndarray) -> np.ndarray:
    """Return the parameters for the shifted columns that R stands for."""
    noise = rounding(R, shift)[:-1]
    U, s, Vt = np.linalg.svd(R[1:-1, 1:-1] / noise)
    real = s > 1  # a direction weaker than its noise says nothing
    if real.all():
        return np.linalg.solve(R[:-1, :-1], R[:-1, -1])
    slopes = (R[1:-1, -1] @ U[:, real] / s[real]) @ Vt[real] / noise
    return np.array([(R[0, -1] - R[0, 1:-1] @ slopes) / R[0, 0], *slopes])


def unshift(theta: np.ndarray, shift: np.ndarray) -> np.ndarray:
    """Convert parameters of shifted columns to the data's own."""
    intercept = theta[0] + (shift[-1] - theta[1:] @ shift[:-1])
    return np.array([intercept, *theta[1:]])
