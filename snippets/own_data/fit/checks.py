"""Find out whether the rows determine every parameter, and how firmly."""

import numpy as np

from snippets.common.arrays import SMALLEST
from snippets.common.qr import rounding
from snippets.own_data.fit.problem import Problem
from snippets.own_data.fit.summary import Summary
from snippets.own_data.language import _
from snippets.own_data.request import Refusal, listed

MOST_INFLATION = 100  # of a slope's variance: the others explain 99%


def check_rows(summary: Summary) -> None:
    """Refuse too few rows, and a column too small to be squared."""
    if summary.used < summary.parameters:
        message = _(
            "Too few rows: {used:,} usable, {dropped:,} dropped. "
            "At least {needed:,} are needed."
        )
        text = message.format(needed=summary.parameters, **vars(summary))
        if names := listed(summary.terms[k].name for k in summary.categories):
            note = _("Each level of a column of text needs a row: {names}.")
            text += " " + note.format(names=names)
        raise Refusal(text)
    for k in summary.categories:
        if len(summary.levels.of(k)) == summary.used:
            message = _("{name} is no category: each row has its own text.")
            raise Refusal(message, name=summary.terms[k].name)
    for term, low, high in zip(summary.terms, summary.low, summary.high):
        if 0 < max(-low, high) < SMALLEST and not term.function:
            message = _(
                "The values of {name} are all below 1e-100. Rescale it."
            )
            raise Refusal(message, name=term.name)


def labels(problem: Problem, which: np.ndarray) -> list[str]:
    """Return the features that some of the columns come from."""
    places = sorted({k for k, is_in in zip(problem.terms, which) if is_in})
    return [problem.summary.terms[k].label for k in places]


def check_features(problem: Problem) -> None:
    """Refuse a constant feature, and features that repeat one another."""
    summary = problem.summary
    # The centred features, in units of their rounding error.
    signal = problem.R[1:-1, 1:-1] / rounding(problem.R, problem.shift)[:-1]
    strengths = np.linalg.norm(signal, axis=0)
    constant = labels(problem, strengths <= 1)
    for k, term in enumerate(summary.terms[:-1]):
        # A category with only its reference level has no column.
        is_flat = k in summary.numbers and summary.low[k] == summary.high[k]
        if is_flat or k not in problem.terms:
            constant.append(term.label)
    if constant:
        message = _(
            "Constant in every row used: {names}. "
            "That has no slope, so take it out of --features."
        )
        raise Refusal(message, names=listed(dict.fromkeys(constant)))
    _U, s, Vt = np.linalg.svd(signal)
    if s[-1] < 1000:  # the solver's own limit
        shares = abs(Vt[-1]) * strengths
        names = labels(problem, shares > 1e-4 * shares.max())
        message = _(
            "These features repeat the same information: {names}. "
            "Their slopes have no single answer, so take one out."
        )
        raise Refusal(message, names=listed(names))


def nearly_repeated(problem: Problem) -> list[str]:
    """Return the numeric features that the others almost explain."""
    inflation = (np.linalg.inv(problem.standardised()) ** 2).sum(axis=1)
    is_number = [k not in problem.levels for k in problem.terms[:-1]]
    return labels(problem, (inflation > MOST_INFLATION) & is_number)


def deciding_rows(problem: Problem) -> dict[str, int]:
    """Return the line of each outlier that makes most of a column's spread."""
    summary, m, found = problem.summary, problem.count, {}
    ends = problem.design(np.nan_to_num([summary.low, summary.high]))
    offsets = ends - problem.shift - problem.R[0, 1:] / problem.R[0, 0]
    spreads = np.linalg.norm(problem.R[1:, 1:], axis=0) * np.sqrt((m - 1) / m)
    least = np.sqrt(max(1 - m / 100, 0.7))  # few rows stand out by chance
    for end, j in zip(*np.nonzero(abs(offsets) > least * spreads)):
        k = problem.terms[j]
        line = int(summary.extreme_lines[end, k])
        varies = k in summary.numbers and summary.low[k] < summary.high[k]
        if m >= 5 and line and varies:
            found[problem.names[j]] = line
    return found
