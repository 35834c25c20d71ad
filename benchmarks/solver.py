"""The exact solver against scikit-learn's LinearRegression."""

import time
from collections.abc import Callable
from functools import partial

import numpy as np
from sklearn.linear_model import LinearRegression

from benchmarks.measure import made_up, race, record
from snippets.least_squares import fit

SHAPES = [(1000, 5), (100_000, 8), (10**6, 1), (10**6, 20), (200_000, 100)]


def peer(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Return scikit-learn's parameters, with its default settings."""
    model = LinearRegression().fit(X, y)
    return np.array([model.intercept_, *model.coef_])


def alone(solve: Callable[[], object], rounds: int) -> float:
    """Return the median seconds, once the other's BLAS threads are idle."""
    time.sleep(0.5)
    return race([solve], rounds)[0]


def compare(label: str, X: np.ndarray, y: np.ndarray) -> list[str]:
    """Return one row of the table, having checked that the answers agree."""
    # By their errors, since repeated columns leave the parameters open.
    own, other = (t[0] + X @ t[1:] - y for t in (fit(X, y), peer(X, y)))
    assert own @ own <= other @ other * (1 + 1e-9)
    rounds = int(np.clip(2e7 / X.size, 7, 200))
    solvers = [partial(fit, X, y), partial(peer, X, y)]
    turns = [[alone(solve, rounds) for solve in solvers] for _ in range(3)]
    ours, theirs = np.median(turns, axis=0)
    times = [f"{seconds * 1000:,.2f} ms" for seconds in (ours, theirs)]
    return [
        label,
        "{:,} × {}".format(*X.shape),
        *times,
        f"{theirs / ours:.1f}×",
    ]


def correlated(rng: np.random.Generator, m: int, d: int) -> np.ndarray:
    """Return features that share all but a thousandth of their variance."""
    return rng.normal(50, 10, (m, 1)) + rng.normal(0, 0.3, (m, d))


def polynomial(rng: np.random.Generator, m: int, d: int) -> np.ndarray:
    """Return the first d powers of one feature."""
    return rng.uniform(0, 1, (m, 1)) ** np.arange(1, d + 1)


def one_hot(rng: np.random.Generator, m: int, d: int) -> np.ndarray:
    """Return an area, and a column for every level of a category."""
    levels = np.eye(d - 1)[rng.integers(0, d - 1, m)]
    return np.column_stack([rng.normal(80, 25, m), levels])


def nearly_repeated(rng: np.random.Generator, m: int, d: int) -> np.ndarray:
    """Return features of which two agree to seven digits, so QR is needed."""
    X = rng.normal(0, 1, (m, d))
    X[:, 1] = X[:, 0] + X[:, 1] * 1e-7
    return X


REALISTIC = {
    correlated: [(3000, 10), (400_000, 12), (50_000, 60)],
    polynomial: [(2000, 4), (300_000, 6)],
    one_hot: [(3000, 29), (250_000, 26)],
    nearly_repeated: [(100_000, 8)],
}


def main() -> None:
    """Time both on independent features, and on those of real data."""
    rows = [compare("independent", *made_up(m, d)) for m, d in SHAPES]
    rng = np.random.default_rng(1)
    for kind, shapes in REALISTIC.items():
        for m, d in shapes:
            X = kind(rng, m, d)
            y = X @ rng.normal(size=d) + rng.normal(size=m)
            rows.append(compare(kind.__name__.replace("_", " "), X, y))
    header = ["Features", "Rows × features", "least_squares", "scikit-learn"]
    record("solver", [*header, "Speed-up"], rows, ["numpy", "scikit-learn"])
