"""Hand the rows to one of the four implementations, and check its answer."""

import math
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import NamedTuple

import numpy as np

from snippets.common.qr import rounding
from snippets.own_data.fit.problem import Problem
from snippets.own_data.language import _
from snippets.own_data.request import Refusal, require


class Engine(NamedTuple):
    """An implementation, and how much it can take on."""

    module: str
    cells: int  # held in memory: rows × (features + 1)
    package: str | None = None
    work: float = math.inf  # cells × steps of descent: some minutes' worth


ENGINES = {
    "pure-python": Engine("pure_python", 4_000_000, work=1e9),
    "numpy": Engine("with_numpy", 100_000_000, work=3e11),
    "scikit-learn": Engine("with_sklearn", 100_000_000, "sklearn"),
    "spark": Engine("with_spark", 4_000_000, "pyspark"),
}


def load(name: str) -> Callable:
    """Return an engine's `fit`, or say how to install what it lacks."""
    require(ENGINES[name].package)
    return import_module(f"snippets.{ENGINES[name].module}").fit


def check_size(name: str, m: int, width: int) -> None:
    """Refuse more rows than an engine can hold in memory."""
    if m > (most := ENGINES[name].cells // width):
        message = _(
            "This engine takes at most {most:,} such rows. "
            "Leave out --engine, and the file is streamed."
        )
        raise Refusal(message, most=most)


def is_exact(problem: Problem, theta: np.ndarray) -> bool:
    """Return whether some slopes are the exact ones, to five digits."""
    spreads = np.linalg.norm(problem.R[1:, 1:], axis=0)
    exact = problem.solve()[1:]
    error = abs(theta[1:] - exact) @ spreads[:-1]
    size = np.append(abs(exact), 1) @ spreads
    return bool(error <= 1e-5 * size + rounding(problem.R, problem.shift)[-1])


def run(name: str, problem: Problem) -> np.ndarray:
    """Return an engine's parameters for the rows that have been kept."""
    rows = problem.design(np.vstack(problem.summary.kept))
    X, y = rows[:, :-1], rows[:, -1]
    # About how many steps the course's two descents would take.
    s = np.linalg.svd(problem.standardised(), compute_uv=False)
    steps = 1 if len(s) == 1 else -np.log(1e-12) * len(s) / s[-1] ** 2
    if steps * rows.size <= ENGINES[name].work:
        data = (X.tolist(), y.tolist()) if name == "pure-python" else (X, y)
        with suppress(ArithmeticError):
            theta = np.array(load(name)(*data))
            # A library may quietly drop a direction that it takes for noise.
            if is_exact(problem, theta):
                return theta
    message = _(
        "These features are too nearly alike for {engine}. "
        "Leave out --engine, and the exact solver takes them."
    )
    raise Refusal(message, engine=name)
