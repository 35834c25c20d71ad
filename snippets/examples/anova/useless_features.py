"""How much of the prices does a column of random numbers explain?"""

import numpy as np

if __name__ == "__main__":
    rng = np.random.default_rng(0)  # the same draws on every run
    means = []
    for m in [2, 3, 5, 11]:
        y = rng.uniform(100, 600, size=m)  # any prices will do
        x = rng.normal(size=(m, 100_000))  # each column is a useless feature
        dy = y - y.mean()
        dx = x - x.mean(axis=0)
        slopes = dy @ dx / np.sum(dx**2, axis=0)
        ssr = np.sum((slopes * dx) ** 2, axis=0)
        sst = np.sum(dy**2)
        means.append(np.mean(ssr / sst))
        print(f"Houses: {m}, average R²: {means[-1]:.0%}")
