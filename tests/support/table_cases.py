"""The tables that hold the command and the page to the same answers."""

import tomllib
from pathlib import Path

import numpy as np

FIVE = [[30, 340], [50, 520], [70, 810], [90, 880], [60, 700]]
ROWS = {
    "bare": "".join(f"{x},{y}\n" for x, y in FIVE),
    "five": "".join(f"h{x},{x},{y}\n" for x, y in FIVE),
}
DEFAULTS = {"x": "area", "y": "price", "points": FIVE, "aside": []}
WRITTEN = Path(__file__).with_suffix(".toml").read_text("utf-8")
CASES = {
    name: DEFAULTS | case | {"text": case["text"].format(**ROWS)}
    for name, case in tomllib.loads(WRITTEN).items()
}


def ordinary_table(seed, width):
    """Return the text and the numbers of a table with nothing odd in it."""
    rng = np.random.default_rng(seed)
    m = width + rng.choice([3, 6, 20, 200])
    draws = [
        lambda: rng.poisson(rng.choice([1, 3, 40]), m),
        lambda: rng.integers(-50, 1000, m),
        lambda: rng.integers(1950, 2030, m),
        lambda: rng.normal(rng.uniform(-50, 50), 20, m).round(seed % 4),
        lambda: rng.lognormal(5, 0.8, m).round(2),
        lambda: rng.permutation(m) * 10,
    ]
    kinds = (
        rng.integers(6, size=width) if seed % 2 else [seed // 2 % 6] * width
    )
    A = np.array([draws[kind]() for kind in kinds], dtype=float).T
    A[:width] += np.eye(width)  # so that no column repeats another
    A = A.round(3)
    if seed % 3 == 0:
        A = A[A[:, -1].argsort()]
    lines = [",".join(f"v{j}" for j in range(width))]
    lines += [",".join(f"{v:.15g}" for v in row) for row in A]
    if seed % 5 < 2:
        grades = rng.choice(["Good", "Average", "Poor"], m - 2)
        names = ["grade", "Average", "Good", *grades]
        lines = [f"{name},{line}" for name, line in zip(names, lines)]
    return "\n".join(lines), A
