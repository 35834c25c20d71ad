"""The picture of the invented flats that several figures start from."""

import numpy as np
from matplotlib.axes import Axes

from snippets.drawing import DATA, canvas


def draw_flats(ages: np.ndarray, prices: np.ndarray, size: float = 6) -> Axes:
    """Return new axes with a dot for each flat."""
    ax = canvas("age (years)", "flat's price (dollars)")
    ax.plot(ages, prices, "o", color=DATA, markersize=size)
    ax.set(ylim=(25000, 55000))
    return ax
