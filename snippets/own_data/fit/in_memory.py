"""Hand the rows to one of the four implementations, and check its answer."""

import numpy as np

from snippets.common.qr import rounding
from snippets.own_data.fit import engines
from snippets.own_data.fit.problem import Problem
from snippets.own_data.language import _
from snippets.own_data.request import Refusal

AGREEMENT = 1e-5


def descent_steps(problem: Problem) -> float:
    """Return about how many steps the course's two descents would take."""
    s = np.linalg.svd(problem.standardised(), compute_uv=False)
    return 1 if len(s) == 1 else -np.log(1e-12) * len(s) / s[-1] ** 2


def is_exact(problem: Problem, theta: np.ndarray) -> bool:
    """Return whether some slopes are the exact ones, to five digits."""
    spreads = np.linalg.norm(problem.R[1:, 1:], axis=0)
    exact = problem.solve()[1:]
    error = abs(theta[1:] - exact) @ spreads[:-1]
    size = np.append(abs(exact), 1) @ spreads
    noise = rounding(problem.R, problem.shift)[-1]
    return bool(error <= AGREEMENT * size + noise)


def run(name: str, problem: Problem) -> np.ndarray:
    """Return an engine's parameters for the rows that have been kept."""
    rows = problem.design(np.vstack(problem.summary.sample.batches))
    message = _(
        "These features are too nearly alike for {engine}. "
        "Leave out --engine, and the exact solver takes them."
    )
    too_alike = Refusal(message.format(engine=name))
    if descent_steps(problem) * rows.size > engines.ENGINES[name].work:
        raise too_alike
    X, y = rows[:, :-1], rows[:, -1]
    data = (X.tolist(), y.tolist()) if name == "pure-python" else (X, y)
    try:
        theta = np.array(engines.load(name)(*data))
    except ArithmeticError:
        raise too_alike from None
    # A library may quietly drop a direction that it takes for noise.
    if not is_exact(problem, theta):
        raise too_alike
    return theta
