"""Ask the user about a code for gaps, such as -999, or too many gaps."""

import re

import numpy as np

from snippets.own_data.fit.summary import Summary
from snippets.own_data.language import _
from snippets.own_data.request import Refusal, listed

NINES = re.compile(r"-?9{2,}(\.9+)?")


def missing_code(column: np.ndarray) -> float | None:
    """Return a value such as -999, if it stands apart from all the others."""
    low, high = column.min(), column.max()
    low_is_nines = NINES.fullmatch(f"{low:.15g}")
    high_is_nines = NINES.fullmatch(f"{high:.15g}")
    if not (low_is_nines or high_is_nines or low <= -9 and low % 1 == 0):
        return None
    values, counts = np.unique(column, return_counts=True)
    if len(values) < 4:
        return None
    steps = np.diff(values)
    if values[1] >= 0:  # as the only negative value, it need not be so far
        is_far = values[1] > 0 or steps[0] > 3 * np.median(steps)
    else:
        is_far = steps[0] > 2 * steps[1:].sum()
    is_repeated = counts[0] >= (2 if low <= -99 else 3)
    if low <= -9 and is_far and (low_is_nines or is_repeated):
        return low
    if high_is_nines and counts[-1] > 1 and steps[-1] > 2 * steps[:-1].sum():
        return high
    return None


def check_codes(A: np.ndarray, summary: Summary) -> None:
    """Ask about a column of these rows that seems to have a code for gaps."""
    for k, term in enumerate(summary.terms):
        code = summary.kinds.get(k) == "number" and missing_code(A[:, k])
        if code:
            message = _(
                "{name} holds {code}, far from its other values. If that "
                "means no value, add --missing {code}. If it is real, add "
                "--missing alone."
            )
            raise Refusal(message, name=term.name, code=f"{code:.15g}")


def check_gaps(summary: Summary) -> None:
    """Ask before fitting fewer than half of the rows."""
    if (dropped := summary.dropped) > summary.used:
        message = _(
            "{dropped:,} of {rows:,} rows would be dropped for their gaps: "
            "{gaps}. To fit the rest, list the gaps after --missing. In a "
            "category, what is not listed there (such as NA) becomes a level. "
            "If an empty cell means 0, fill it in first."
        )
        gaps = listed(f"{name} ({n:,})" for name, n in summary.gaps.items())
        rows = summary.used + dropped
        raise Refusal(message, dropped=dropped, rows=rows, gaps=gaps)
