"""Linear regression in one short program, with nothing but Python."""

from statistics import mean, pstdev

X = [[30], [50], [10]]  # CHANGE: a row of features for each house
y = [34000, 56000, 14000]  # CHANGE: the target of each row
new_row = [40]  # CHANGE: the row to predict


def dot(a: list, b: list) -> float:
    """Return the sum of the products of two lists, pair by pair."""
    return sum(p * q for p, q in zip(a, b, strict=True))


def descend(Z: list, y: list, alpha: float) -> list[float]:
    """Return the parameters at which the gradient is almost zero."""
    theta = [0.0] * len(Z[0])
    tolerance = 1e-12 * max(abs(target) for target in y)  # almost 0
    for _ in range(100_000):
        grad = [0.0] * len(theta)
        for row, target in zip(Z, y, strict=True):
            residual = dot(theta, row) - target  # prediction minus target
            for j, z in enumerate(row):
                grad[j] += residual * z / len(y)
        if all(abs(g) <= tolerance for g in grad):
            return theta
        theta = [t - alpha * g for t, g in zip(theta, grad)]
    raise ArithmeticError("No convergence: look for NaN or similar columns.")


if __name__ == "__main__":
    means, stds, Z = [], [], []
    for j in range(len(X[0])):  # 1. Standardise
        column = [row[j] for row in X]
        means.append(mean(column))
        stds.append(pstdev(column) or 1)  # 1 if the spread is 0
    for row in X:
        cells = zip(row, means, stds, strict=True)
        Z.append([1.0] + [(x - mu) / std for x, mu, std in cells])
    theta = descend(Z, y, alpha=1 / len(stds))  # 2. Descend
    slopes = [t / std for t, std in zip(theta[1:], stds)]  # 3. Convert back
    intercept = theta[0] - dot(slopes, means)
    prediction = intercept + dot(slopes, new_row)  # 4. Predict
    print(f"Intercept: {intercept:,.2f}")
    print("Slopes:", ", ".join(f"{slope:.6g}" for slope in slopes))
    print(f"Prediction for the new row: {prediction:,.2f}")
