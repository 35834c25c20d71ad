"""Standardise the areas, and take one step at a learning rate of 1."""

import numpy as np

from snippets.houses import areas, prices
from snippets.one_feature import descend, gradient

if __name__ == "__main__":
    mean = float(np.mean(areas))
    std = float(np.std(areas))
    z = [(x - mean) / std for x in areas]
    a, b = descend(0, 0, z, prices, alpha=1, steps=1)
    grad_a, grad_b = gradient(a, b, z, prices)
    print(f"After one step: ({a:.2f}, {b:.2f})")
    print(f"Size of the gradient: ({abs(grad_a):.2f}, {abs(grad_b):.2f})")
