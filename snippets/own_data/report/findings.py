"""Collect the results in one dictionary, for the report and for --json."""

from typing import Any

import numpy as np

from snippets.own_data.fit.checks import deciding_rows, nearly_repeated
from snippets.own_data.fit.holdout import held_out_scores
from snippets.own_data.fit.problem import Problem
from snippets.own_data.report.predictions import prediction
from snippets.own_data.request import Request

Findings = dict[str, Any]


def findings(
    problem: Problem, theta: np.ndarray, request: Request
) -> Findings:
    """Return the findings, with predictions at the typed values."""
    summary, terms = problem.summary, problem.summary.terms
    r2, rmse = problem.scores(theta)
    d, typed, categories = len(terms) - 1, request.predict, {}
    for k, counts in problem.levels.items():
        rows = {summary.levels.names[code]: n for code, n in counts.items()}
        categories[terms[k].name] = {"baseline": [*rows][0], "levels": rows}
    return {
        "target": problem.names[-1],
        "features": problem.names[:-1],
        "theta": theta.tolist(),
        "rows_used": summary.used,
        "rows_dropped": summary.dropped,
        "rows_filtered": summary.filtered,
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
        "test": held_out_scores(summary) if request.test else None,
        "ranges": {
            terms[k].name: [
                end[k] - summary.origins.get(k, 0)
                for end in (summary.low, summary.high)
            ]
            for k in summary.numbers
        },
        "categories": categories,
        "nearly_repeated": nearly_repeated(problem),
        "diagnosis": problem.diagnosis()._asdict(),
        "predictions": [
            prediction(problem, theta, typed[i : i + d])
            for i in range(0, len(typed), d)
        ],
    }
