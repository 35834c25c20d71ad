"""The same 10,000 steps, without and with momentum."""

import numpy as np

from snippets.beyond.momentum import descend_with_momentum
from snippets.houses import areas, prices
from snippets.with_numpy import add_ones

if __name__ == "__main__":
    X = add_ones(areas)
    y = np.array(prices)
    guess = np.array([5000, 1000])
    for beta in (0.0, 0.9):
        theta = descend_with_momentum(guess, X, y, 0.001, beta, 10_000)
        print(f"β = {beta}: θ = ({theta[0]:.2f}, {theta[1]:.2f})")
