"""Linear regression in one short program, with NumPy."""

import numpy as np

X = np.array([[30], [50], [10]])  # CHANGE: a row of features for each house
y = np.array([34000, 56000, 14000])  # CHANGE: the target of each row
new_row = np.array([40])  # CHANGE: the row to predict


def descend(Z: np.ndarray, y: np.ndarray, alpha: float) -> np.ndarray:
    """Return the parameters at which the gradient is almost zero."""
    theta = np.zeros(Z.shape[1])
    tolerance = 1e-12 * abs(y).max()
    for _ in range(100_000):
        grad = Z.T @ (Z @ theta - y) / len(y)
        if abs(grad).max() <= tolerance:
            return theta
        theta = theta - alpha * grad
    raise ArithmeticError("No convergence: look for NaN or similar columns.")


if __name__ == "__main__":
    # 1. Standardise
    means, stds = X.mean(axis=0), X.std(axis=0)
    stds[X.min(axis=0) == X.max(axis=0)] = np.inf  # ignore a constant column
    Z = np.column_stack([np.ones(len(X)), (X - means) / stds])
    # 2. Descend
    theta = descend(Z, y.ravel(), alpha=1 / len(stds))
    # 3. Convert back
    slopes = theta[1:] / stds
    intercept = theta[0] - slopes @ means
    # 4. Predict
    prediction = intercept + slopes @ new_row
    print(f"Intercept: {intercept:,.2f}")
    print("Slopes:", ", ".join(f"{slope:.6g}" for slope in slopes))
    print(f"Prediction for the new row: {prediction:,.2f}")
