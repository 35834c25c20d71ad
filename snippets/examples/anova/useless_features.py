"""How much of the prices do columns of random numbers explain?"""

import numpy as np

if __name__ == "__main__":
    rng = np.random.default_rng(0)  # the same draws on every run
    means = []
    for m, d in [(3, 1), (5, 1), (11, 1), (5, 3)]:
        y = rng.uniform(100, 600, size=m)  # any prices will do
        dy = y - y.mean()
        # All the tries at once: each is a table of m rows and d features.
        X = rng.normal(size=(20_000, m, d))
        X = X - X.mean(axis=1, keepdims=True)
        explained = X @ np.linalg.pinv(X) @ dy  # the least-squares fits
        ssr = np.sum(explained**2, axis=1)
        means.append(np.mean(ssr) / np.sum(dy**2))
        print(f"Houses: {m}, features: {d}, average R²: {means[-1]:.0%}")
