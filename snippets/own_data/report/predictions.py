"""Answer --predict, in the file's own units."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import polars as pl

from snippets.common.arrays import LARGEST
from snippets.own_data.fit.problem import Problem
from snippets.own_data.fit.summary import Summary
from snippets.own_data.language import _
from snippets.own_data.read.parse.cells import number_in, tidy, to_days
from snippets.own_data.request import Refusal, listed, shown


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
    raise Refusal(message.format(**fields))


def prediction(
    problem: Problem, theta: np.ndarray, typed: Sequence[str]
) -> dict[str, Any]:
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
        raise Refusal(message.format(x=listed(typed)))
    numbers = summary.numbers[:-1]
    inside = (summary.low[k] <= x[k] <= summary.high[k] for k in numbers)
    inputs: list = [
        typed[k] if k in summary.origins else v for k, v in enumerate(x)
    ]
    for k in summary.categories:
        inputs[k] = summary.levels.names[int(x[k])]
    return {
        "x": inputs,
        "y": float(y),
        "extrapolated": not (all(inside) and is_among_rows),
    }
