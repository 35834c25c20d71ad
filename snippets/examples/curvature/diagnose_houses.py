"""The limit and the condition number, before and after scaling."""

import numpy as np

from snippets.with_numpy import add_ones


def diagnose(rows: np.ndarray) -> tuple[float, float]:
    """Return the limit on alpha, and the condition number."""
    X = add_ones(rows)
    curvatures = np.linalg.eigvalsh(X.T @ X / len(X))
    return 2 / max(curvatures), max(curvatures) / min(curvatures)


if __name__ == "__main__":
    rows = np.array([[30], [50], [10]])
    limit, condition = diagnose(rows)
    print(f"As measured: limit {limit:.4f}, κ = {condition:,.0f}")
    scaled = (rows - rows.mean(axis=0)) / rows.std(axis=0)
    limit, condition = diagnose(scaled)
    print(f"Scaled: limit {limit:.4f}, κ = {condition:,.0f}")
