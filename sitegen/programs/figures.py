"""Give a program's figures the site's look, and save them as SVG.

The look stays out of the program, so that a learner's copy is short. It
sets only what the program has left at matplotlib's default.
"""

import io
from collections.abc import Iterator
from contextlib import contextmanager

import matplotlib.pyplot as plt
from matplotlib import text, ticker
from matplotlib.axes import Axes

from snippets.drawing import GRID, INK, MUTED

STYLE: dict = {
    "figure.figsize": (4.8, 3.5),
    "figure.constrained_layout.use": True,
    "font.size": 12,
    "text.color": INK,
    "lines.linewidth": 1.6,
    "figure.titlesize": 12,
    "figure.titleweight": "bold",
    "axes.titlesize": 12,
    "axes.edgecolor": MUTED,
    "axes.labelcolor": MUTED,
    "axes.linewidth": 0.5,
    "axes.axisbelow": True,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.spines.left": False,
    "axes.grid": True,
    "axes.grid.axis": "y",
    "grid.color": GRID,
    "grid.linewidth": 0.5,
    "xaxis.labellocation": "right",
    "xtick.color": MUTED,
    "xtick.major.width": 0.5,
    "ytick.color": MUTED,
    "ytick.major.width": 0.5,
    "ytick.left": False,
    "svg.fonttype": "none",
    "svg.hashsalt": "-",
}


def finish(ax: Axes) -> None:
    """Do the part of the look for which matplotlib has no setting."""
    for note in ax.texts:
        if isinstance(note, text.Annotation):
            note.set_in_layout(False)  # on a page it may overhang the figure
    rules = [line.get_visible() for line in ax.get_ygridlines()]
    if rules and not any(rules) and ax.get_ylabel():  # a map, as of contours
        ax.spines.left.set_visible(True)
        ax.tick_params(left=True)
    for axis in (ax.xaxis, ax.yaxis):
        if getattr(axis.get_major_locator(), "_nbins", None) == "auto":
            ax.locator_params("x" if axis is ax.xaxis else "y", nbins=5)
        if isinstance(axis.get_major_formatter(), ticker.ScalarFormatter):
            axis.set_major_formatter("{x:,.8g}")
    if name := ax.get_ylabel():  # above its numbers: nobody reads sideways
        ax.set_ylabel("")
        left = ax.yaxis.get_tightbbox if len(ax.get_yticks()) else ax
        corner: tuple = (left, "axes fraction")
        ax.annotate(name, (0, 1), (0, 12), corner, "offset points", c=MUTED)


@contextmanager
def collected() -> Iterator[list[str]]:
    """Give a list, which ends up with the SVG of each figure drawn inside."""
    drawn: list[str] = []
    with plt.rc_context(STYLE):
        try:
            yield drawn
            for figure in map(plt.figure, plt.get_fignums()):
                for ax in figure.axes:
                    finish(ax)
                figure.savefig(svg := io.StringIO(), format="svg")
                drawn.append(svg.getvalue())
        finally:
            plt.close("all")
