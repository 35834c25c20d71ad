"""Collect the results in one dictionary, for the report and for --json."""

from typing import Any

import numpy as np
import polars as pl

from snippets.common.arrays import LARGEST
from snippets.own_data.fit.checks import deciding_rows, nearly_repeated
from snippets.own_data.fit.holdout import held_out_scores
from snippets.own_data.fit.problem import Problem
from snippets.own_data.fit.summary import Summary
from snippets.own_data.language import _
from snippets.own_data.read.parse.cells import number_in, tidy, to_days
from snippets.own_data.request import Refusal, Request, listed, shown

Findings = dict[str, Any]


def value_of(typed: str, k: int, summary: Summary) -> float:
    """Return a typed value of the k-th feature: a number or a level's code."""
    term, levels = summary.terms[k], summary.levels
    fields = {"name": term.name, "text": shown(typed)}
    text = pl.Series([typed])
    if k in summary.categories:
        if (code := levels.codes[k].get(tidy(text).item())) is not None:
            return code
        fields["levels"] = listed(levels.names[c] for c in levels.of(k))
        message = _("{name} has no level {text}. Its levels are: {levels}")
    elif k in summary.origins:
        if (day := to_days(text).item()) is not None:
            return day
        message = _(
            "--predict takes a date such as 2024-01-31 for {name}, not {text}."
        )
    elif (x := number_in(typed, summary.mark)) is None or not abs(x) < LARGEST:
        message = _("--predict takes a number for {name}, not {text}.")
    elif term.function and x <= 0:
        message = _("--predict needs {name} above 0 for its log, not {text}.")
    else:
        return x
    raise Refusal(message, **fields)


def prediction(problem: Problem, theta: np.ndarray, typed: list) -> Findings:
    """Return the inputs, the prediction and whether it extrapolates."""
    summary = problem.summary
    x = [value_of(text, k, summary) for k, text in enumerate(typed)]
    [row] = problem.design(np.array([[*x, 1.0]]))  # any target will do
    with np.errstate(all="ignore"):
        y = theta[0] + theta[1:] @ row[:-1]
        y = np.exp(y) if summary.terms[-1].function else y
        # Values that are each in range may still be far from every row.
        is_among_rows = problem.leverage(row[:-1]) < 1.001
    if not np.isfinite(y):
        message = _("The prediction at {x} is too large for a number.")
        raise Refusal(message, x=listed(typed))
    inputs: list = [*x]
    for k in summary.categories:
        inputs[k] = summary.levels.names[int(x[k])]
    for k in summary.origins:
        inputs[k] = typed[k]
    in_range = (summary.low[:-1] <= x) & (x <= summary.high[:-1])
    is_inside = is_among_rows and in_range[summary.numbers[:-1]].all()
    return {"x": inputs, "y": float(y), "extrapolated": not is_inside}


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
