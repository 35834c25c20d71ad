"""Five invented houses, whose intervals can be worked out by hand."""

import numpy as np

five_areas = np.array([1, 2, 3, 4, 5])  # in 1,000 ft²
five_prices = np.array([130, 260, 390, 420, 550])  # in 1,000 dollars
