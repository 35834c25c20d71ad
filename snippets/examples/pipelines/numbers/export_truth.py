"""The truth behind the invented export, as the lesson quotes it."""

import numpy as np

from snippets.data.invent_export import YEAR

if __name__ == "__main__":
    decade = np.exp(10 * YEAR) - 1
