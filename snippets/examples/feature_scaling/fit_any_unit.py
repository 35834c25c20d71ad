"""The finished fit needs no learning rate, whatever the unit."""

import numpy as np

from snippets.houses import M2_PER_PYEONG, prices
from snippets.with_numpy import fit

if __name__ == "__main__":
    X = np.array([[30], [50], [10]])
    in_pyeong = fit(X, prices)
    in_m2 = fit(X * M2_PER_PYEONG, prices)
    print("Areas in pyeong: θ =", in_pyeong.round(3))
    print("Areas in m²: θ =", in_m2.round(3))
