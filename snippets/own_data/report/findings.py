"""Collect the results in one dictionary, for the report and for --json."""

import json
from collections.abc import Sequence
from typing import Any

import numpy as np

from snippets.own_data.fit.checks import deciding_rows, nearly_repeated
from snippets.own_data.fit.problem import Problem
from snippets.own_data.fit.summary import Summary
from snippets.own_data.fit.testing import held_out_scores
from snippets.own_data.report.predictions import prediction

Findings = dict[str, Any]


def category(summary: Summary, k: int) -> Findings:
    """Return a category's reference level, and each level's rows."""
    counts = summary.training.level_counts + summary.held_out.level_counts
    levels = summary.levels
    rows = {levels.names[code]: counts[code] for code in levels.of(k)}
    return {"baseline": next(iter(rows)), "levels": rows}


def findings(
    problem: Problem, theta: np.ndarray, typed: Sequence[str], test: float
) -> Findings:
    """Return the findings, with predictions at the typed values."""
    summary, terms = problem.summary, problem.summary.terms
    r2, rmse = problem.scores(theta)
    d = len(terms) - 1
    return {
        "target": problem.names[-1],
        "features": problem.names[:-1],
        "theta": theta.tolist(),
        **{f"rows_{fate}": n for fate, n in vars(summary.counts).items()},
        "rows_skipped": len(summary.set_aside),
        "lines_skipped": sorted(summary.set_aside),
        "gaps": summary.gaps,
        "deciding_lines": deciding_rows(problem),
        "origins": {
            terms[k].name: str(np.datetime64(int(day), "D"))
            for k, day in summary.origins.items()
        },
        "r2": r2,
        "rmse": rmse,
        "log_scale": terms[-1].function == "log",
        "test": held_out_scores(summary) if test else None,
        "ranges": {
            terms[k].name: [
                end[k] - summary.origins.get(k, 0)
                for end in (summary.low, summary.high)
            ]
            for k in summary.numbers
        },
        "categories": {
            terms[k].name: category(summary, k) for k in summary.categories
        },
        "nearly_repeated": nearly_repeated(problem),
        "diagnosis": problem.diagnosis()._asdict(),
        "predictions": [
            prediction(problem, theta, typed[i : i + d])
            for i in range(0, len(typed), d)
        ],
    }


def as_json(found: Findings) -> str:
    """Return the findings as JSON, in ASCII, which every console can print."""
    return json.dumps(found, indent=2, allow_nan=False)
