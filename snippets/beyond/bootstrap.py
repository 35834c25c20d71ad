"""Measure the doubt in a slope by drawing the rows again."""

import numpy as np


def draw_rows(m: int, repeats: int, seed: int = 0) -> np.ndarray:
    """Return many resamples, each of m row numbers that may repeat."""
    rng = np.random.default_rng(seed)
    return rng.integers(m, size=(repeats, m))


def bootstrap_slope(
    x: np.ndarray, y: np.ndarray, draws: np.ndarray
) -> np.ndarray:
    """Return the slope of the line fitted to each resample."""
    slopes = []
    for rows in draws:
        slope, intercept = np.polyfit(x[rows], y[rows], 1)
        slopes.append(slope)
    return np.array(slopes)
