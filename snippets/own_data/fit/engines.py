"""The course's four implementations, as the command runs them."""

import math
from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from snippets.own_data.request import require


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
    engine = ENGINES[name]
    if engine.package:
        require(engine.package)
    return import_module(f"snippets.{engine.module}").fit
