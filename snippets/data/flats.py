"""Invented flats, whose price falls with age and then rises again."""

import numpy as np

NOISE = 1500  # the part of a price that age cannot tell


def true_price(ages: np.ndarray) -> np.ndarray:
    """Return the curve behind the invented prices."""
    return 50000 - 12000 * np.sin(ages / 14)


def invent_flats(m: int, seed: int) -> tuple[np.ndarray, np.ndarray]:
    """Return m ages from 0 to 40 years, and a noisy price for each."""
    ages = np.linspace(0, 40, m)
    noise = np.random.default_rng(seed).normal(0, NOISE, m)
    return ages, true_price(ages) + noise


def powers(ages: np.ndarray, degree: int) -> np.ndarray:
    """Return the columns u, u², ... with u the age scaled to -1 ... 1."""
    u = (ages - 20) / 20
    columns = [u**k for k in range(1, degree + 1)]
    return np.column_stack(columns)
