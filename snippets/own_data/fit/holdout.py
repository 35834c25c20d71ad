"""--test: hold out some rows, fit the rest, and score that fit on them."""

from contextlib import suppress
from typing import Any

import numpy as np

from snippets.common import qr
from snippets.own_data.fit.checks import check_features
from snippets.own_data.fit.problem import Problem
from snippets.own_data.fit.summary import HELD_OUT, TRAINING, Summary
from snippets.own_data.language import _
from snippets.own_data.request import Refusal

PRIME = 67_108_859  # below 2**26, so that a product is exact in a float
SEED = 20_240_229
UNIT = 1_000_000.0  # the share is rounded to millionths


def is_held_out(position: Any, share: float) -> Any:
    """Return whether the rows at these positions in the file are held out.

    For a share of 0.2, one row is drawn from every five in a row, so even a
    small or sorted file is split evenly. Only arithmetic is used, which works
    on a NumPy array and on a Spark column.
    """
    step = float(max(round(share * UNIT), 1))
    reach = position * step
    draw = (reach - reach % UNIT) / UNIT % PRIME  # the number of the five
    for _round in range(3):  # scramble it, as a hash does
        draw = ((draw + SEED) % PRIME) ** 2 % PRIME
    return (reach + draw) % UNIT < step


def training_problem(summary: Summary) -> Problem:
    """Return the problem of the training rows, if both parts are enough."""
    problem = Problem(summary, [summary.triangles[TRAINING]])
    if len(problem.names) <= problem.count < summary.used:
        with suppress(Refusal):
            check_features(problem)
            return problem
    message = _(
        "--test holds out {held:,} rows and leaves {left:,}, which is not "
        "enough to fit and test these features. Try another fraction."
    )
    left = problem.count
    raise Refusal(message, held=summary.used - left, left=left)


def held_out_scores(summary: Summary) -> dict[str, float | None]:
    """Return RMSE and R² of the fit, and of the training rows' mean."""
    problem, target = training_problem(summary), len(summary.numbers)
    # Weights on the summary's columns, whose product is the residual.
    model, baseline = np.zeros((2, summary.width))
    model[problem.columns] = [*qr.solve(problem.R, 0 * problem.shift), -1]
    baseline[[0, target]] = problem.R[0, -1] / problem.R[0, 0], -1
    by_level = model[target + 1 :]
    for k, seen in problem.levels.items():
        # A level that only held-out rows have is priced as the average one.
        average = np.average(by_level[[*seen]], weights=[*seen.values()])
        by_level[[c for c in summary.levels.of(k) if c not in seen]] = average
    R = summary.padded(summary.triangles[HELD_OUT])
    m, spread = summary.used - problem.count, np.linalg.norm(R[1:, target])
    noise = qr.rounding(R[:, : target + 1], summary.shift)[-1]
    scores: dict[str, float | None] = {"rows": m}
    for prefix, weights in ("", model), ("baseline_", baseline):
        error = np.hypot.reduce(R @ weights)  # a norm that cannot overflow
        scores[f"{prefix}rmse"] = float(error / np.sqrt(m))
        ratio = min(error / spread, 1e100) if spread > noise else None
        scores[f"{prefix}r2"] = None if ratio is None else float(1 - ratio**2)
    return scores
