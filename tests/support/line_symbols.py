"""The symbols of a line with one feature, valued by the code."""

import numpy as np

from snippets import one_feature, with_numpy
from snippets.common.scaling import standardise
from snippets.common.scores import r_squared, rmse
from snippets.houses import areas, prices


def world(x, y, theta, alpha):
    """Return each symbol's value, by the code: now, and after a step."""
    x, y, theta = (np.array(a, dtype=float) for a in (x, y, theta))
    X, line = with_numpy.add_ones(x), (*theta, list(x), list(y))
    r, grad = with_numpy.residuals(theta, X, y), one_feature.gradient(*line)
    Z, [mean], [std] = standardise(X[:, 1:])
    scaled = with_numpy.fit(Z, y)
    Q, R = np.linalg.qr(X)
    partial = r"\frac{{\partial {}}}{{\partial \theta_{}}}".format
    now = {
        "m": len(x),
        "x": x,
        "x_i": x,
        "y": y,
        "y_i": y,
        "r": r,
        "r_i": r,
        "X": X,
        "X_a": X[:2],
        "X_b": X[2:],
        "y_a": y[:2],
        "y_b": y[2:],
        "x_{ij}": x,
        r"\theta_j": theta[1],
        "Q": Q,
        "R": R,
        "z": Z[:, 0],
        "h": lambda x: one_feature.predict(*theta, x),
        "J": one_feature.cost(*line),
        r"J(\theta)": with_numpy.cost(theta, X, y),
        r"\nabla J": with_numpy.gradient(theta, X, y),
        r"\nabla J(\theta)": with_numpy.gradient(theta, X, y),
        partial("J", 0): grad[0],
        partial("J", 1): grad[1],
        partial("J", "j"): grad[1],
        partial("{r_i}", "j"): x,
        r"\theta": theta,
        r"\theta_0": theta[0],
        r"\theta_1": theta[1],
        r"\theta'_0": scaled[0],
        r"\theta'_1": scaled[1],
        r"\theta_2": 0.83,
        r"\bar{y}": y.mean(),
        r"\mathrm{RMSE}": rmse(y, X @ theta),
        "R^2": r_squared(y, X @ theta),
        r"\alpha": alpha,
        r"\varepsilon": 0.37,
        r"\mu": mean,
        r"\sigma": std,
        r"\lambda_{\max}": np.linalg.eigvalsh(X.T @ X / len(x))[-1],
    }
    stepped = one_feature.descend(*line, alpha, 1)
    later = {
        r"\theta": with_numpy.descend(theta, X, y, alpha, 1),
        r"\theta_0": stepped[0],
        r"\theta_1": stepped[1],
        r"\theta_j": stepped[1],
    }
    return now, later


def any_line(tex, worked):
    """Return the first guess for a worked formula, or else a random line."""
    if worked:
        return world(areas, prices, (5000, 1000), 0.001)
    rng = np.random.default_rng(7)
    x, y = rng.uniform(1, 9, (2, 5))
    return world(x, y, rng.normal(size=2), 0.013)
