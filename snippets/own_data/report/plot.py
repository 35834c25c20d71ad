"""Draw the fit and its residuals."""

import matplotlib
import numpy as np
from matplotlib.figure import Figure

from snippets.drawing import DATA, PREDICTION, RESIDUAL, korean_fonts
from snippets.own_data.fit.problem import Problem
from snippets.own_data.fit.summary import DRAWN
from snippets.own_data.language import _
from snippets.own_data.request import Refusal


def draw(problem: Problem, theta: np.ndarray) -> Figure:
    """Return a figure of some of the rows, the fit and their residuals."""
    *features, target = problem.names
    kept = np.vstack(problem.summary.kept)  # all the rows, after an engine
    rows = problem.design(np.random.default_rng(0).permutation(kept)[:DRAWN])
    y, h = rows[:, -1], theta[0] + rows[:, :-1] @ theta[1:]
    x, label = rows[:, 0], features[0]
    if len(features) > 1:
        x, label = h, _("Predicted {name}").format(name=target)
    figure = Figure(figsize=(7, 7), dpi=150, layout="constrained")
    above, below = figure.subplots(2, sharex=True, height_ratios=[2, 1])
    size, alpha = (30, 1.0) if len(y) < 200 else (8, 0.4)
    ends = [x.argmin(), x.argmax()]
    above.scatter(x, y, size, color=DATA, alpha=alpha, linewidths=0)
    above.plot(x[ends], h[ends], color=PREDICTION)
    above.set_ylabel(target)
    below.scatter(x, h - y, size, color=RESIDUAL, alpha=alpha, linewidths=0)
    below.axhline(0, color=PREDICTION)
    below.set(xlabel=label, ylabel=_("Residual (prediction - actual)"))
    if len(y) < problem.count:
        title = _("{shown:,} of {used:,} rows")
        above.set_title(title.format(shown=len(y), used=problem.count))
    return figure


def save(file: str, problem: Problem, theta: np.ndarray) -> None:
    """Write the figure to a file."""
    settings: dict = {
        "font.family": ["DejaVu Sans", *korean_fonts()],
        "text.parse_math": False,  # a column's name may have $ in it
        "axes.spines.top": False,
        "axes.spines.right": False,
    }
    try:
        with matplotlib.rc_context(settings):
            draw(problem, theta).savefig(file)
    except OSError as error:
        message = _("Cannot write {file}: {cause}")
        raise Refusal(message, file=file, cause=error.strerror) from None
