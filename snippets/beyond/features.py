"""Give a linear model categories and percentages to work with."""

import numpy as np


def one_hot(values: np.ndarray, levels: list[str]) -> np.ndarray:
    """Return a column of 0s and 1s for each level but the first."""
    for value in values:
        if value not in levels:
            raise ValueError(f"Unknown level: {value}")
    columns = [np.asarray(values) == level for level in levels[1:]]
    return np.column_stack(columns).astype(float)


def log_predict(theta: np.ndarray, areas: np.ndarray) -> np.ndarray:
    """Return prices, from a line fitted to log price and log area."""
    log_prices = theta[0] + theta[1] * np.log(areas)
    return np.exp(log_prices)
