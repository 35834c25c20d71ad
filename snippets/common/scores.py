"""Judge a model by rows that it has not seen."""

import numpy as np


def split(m: int, seed: int = 0) -> tuple[np.ndarray, np.ndarray]:
    """Shuffle the row numbers: four fifths to train on, one to test on."""
    # RandomState shuffles as scikit-learn's train_test_split does.
    rows = np.random.RandomState(seed).permutation(m)
    test_count = m // 5
    return rows[test_count:], rows[:test_count]


def rmse(y: np.ndarray, predictions: np.ndarray) -> float:
    """Return the root of the mean squared residual, in the units of y."""
    squares = (predictions - y) ** 2
    return float(np.sqrt(squares.mean()))


def r_squared(y: np.ndarray, predictions: np.ndarray) -> float:
    """Return the share of the baseline's squared error that is removed."""
    error = ((predictions - y) ** 2).sum()
    baseline = ((y.mean() - y) ** 2).sum()
    return float(1 - error / baseline)


def mae(y: np.ndarray, predictions: np.ndarray) -> float:
    """Return the mean size of a residual, in the units of y."""
    return float(abs(predictions - y).mean())


def median_miss(y: np.ndarray, predictions: np.ndarray) -> float:
    """Return the middle miss, as a share of the real value."""
    shares = abs(predictions - y) / y
    return float(np.median(shares))
