"""The houses of worksheets 1 to 3, and every number of their keys."""

from statistics import fmean, pstdev
from typing import Any

import numpy as np

from snippets.common.scaling import unscale
from snippets.one_feature import cost, descend, gradient, predict
from snippets.with_sklearn import fit


def table(
    theta: tuple[float, float], xs: list[float], ys: list[float]
) -> dict[str, Any]:
    h = [predict(*theta, x) for x in xs]
    r = [height - y for height, y in zip(h, ys)]
    columns = {"h": h, "r": r, "rr": [v * v for v in r]}
    columns["rx"] = [v * x for v, x in zip(r, xs)]
    return columns | {
        "sum": {name: sum(column) for name, column in columns.items()},
        "theta": theta,
        "J": cost(*theta, xs, ys),
        "grad": gradient(*theta, xs, ys),
    }


def sheet(
    xs: list[float], ys: list[float], start: tuple[float, float], alpha: float
) -> dict[str, Any]:
    path = [descend(*start, xs, ys, alpha, steps) for steps in range(3)]
    theta0, theta1 = fit([[x] for x in xs], ys)
    mean_x, mean_y = fmean(xs), fmean(ys)
    return {
        "x": xs,
        "y": ys,
        "alpha": alpha,
        "at": [table(theta, xs, ys) for theta in path],
        "best": table((theta0, theta1), xs, ys),
        "sum": {
            "x": sum(xs),
            "y": sum(ys),
            "xx": sum(x * x for x in xs),
            "xy": sum(x * y for x, y in zip(xs, ys)),
        },
        "mean_x": mean_x,
        "mean_y": mean_y,
        "products": sum((x - mean_x) * (y - mean_y) for x, y in zip(xs, ys)),
        "squares": sum((x - mean_x) ** 2 for x in xs),
    }


if __name__ == "__main__":
    one = sheet([1, 2, 3], [4, 5, 9], start=(0, 1), alpha=0.1)
    one["price"] = predict(one["best"]["theta"][0], one["best"]["theta"][1], 4)
    two = sheet([1, 2, 3, 4], [3, 4, 7, 8], start=(1, 1), alpha=0.5)
    gentle = sheet(two["x"], two["y"], two["at"][0]["theta"], alpha=0.1)
    sizes = [2, 2, 6, 6]
    mean, std = fmean(sizes), pstdev(sizes)
    zs = [(size - mean) / std for size in sizes]
    three = sheet(zs, [4, 6, 10, 12], start=(4, 1), alpha=0.5)
    leap = sheet(zs, three["y"], three["at"][0]["theta"], alpha=1)
    unscaled = unscale(
        np.array(three["best"]["theta"]), np.array([mean]), np.array([std])
    )
