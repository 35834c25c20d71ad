"""Fit the training rows alone, and score that fit on the held-out rows."""

import numpy as np

from snippets.common import qr
from snippets.own_data.fit.checks import check_features
from snippets.own_data.fit.problem import Problem
from snippets.own_data.fit.summary import Summary
from snippets.own_data.language import _
from snippets.own_data.request import Refusal


def training_problem(summary: Summary) -> Problem:
    """Return the problem of the training rows, if both parts are enough."""
    problem = Problem(summary, [summary.training])
    try:
        if summary.held_out.count and problem.count >= len(problem.names):
            check_features(problem)
            return problem
    except Refusal:
        pass
    message = _(
        "--test holds out {held:,} rows and leaves {left:,}, which is not "
        "enough to fit and test these features. Try another fraction."
    )
    held = summary.held_out.count
    raise Refusal(message.format(held=held, left=problem.count))


def held_out_scores(summary: Summary) -> dict[str, float | None]:
    """Return RMSE and R² of the fit, and of the training rows' mean."""
    problem, part = training_problem(summary), summary.held_out
    target, first_level = len(summary.shift), len(summary.shift) + 1
    # Weights on the summary's columns, whose product is the residual.
    model, baseline = np.zeros((2, summary.width))
    model[problem.columns] = [*qr.solve(problem.R, 0 * problem.shift), -1]
    baseline[[0, target]] = problem.R[0, -1] / problem.R[0, 0], -1
    for k, seen in problem.levels.items():
        # A level that only held-out rows have is priced as the average one.
        unseen = [
            first_level + c for c in summary.levels.of(k) if c not in seen
        ]
        counts = [summary.training.level_counts[code] for code in seen]
        model[unseen] = np.average(model[first_level:][seen], weights=counts)
    R = part.padded(summary.width)
    spread = np.linalg.norm(R[1:, target])
    noise = qr.rounding(R[:, :first_level], summary.shift)[-1]
    scores: dict[str, float | None] = {"rows": part.count}
    for prefix, weights in ("", model), ("baseline_", baseline):
        error = np.hypot.reduce(R @ weights)  # a norm that cannot overflow
        scores[f"{prefix}rmse"] = float(error / np.sqrt(part.count))
        ratio = min(error / spread, 1e100) if spread > noise else None
        scores[f"{prefix}r2"] = None if ratio is None else float(1 - ratio**2)
    return scores
