"""Three steps of gradient descent, summed over partitions."""

import numpy as np

from snippets.beyond.spark_descent import as_blocks, descend
from snippets.with_spark import start_spark

if __name__ == "__main__":
    houses = [(30, 34000), (50, 56000), (10, 14000)]
    table = start_spark().createDataFrame(houses, ["area", "price"])
    blocks = as_blocks(table, ["area"], "price")
    theta = np.array([5000, 1000])
    for step in range(1, 4):
        theta = descend(theta, blocks, alpha=0.001, steps=1)
        print(f"Step {step}: θ = ({theta[0]:.4f}, {theta[1]:.4f})")
