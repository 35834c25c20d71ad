"""Write the findings as the plain-text report, in rounded figures."""

import math
from decimal import ROUND_DOWN, Context

from snippets.own_data.language import _
from snippets.own_data.report.findings import Findings
from snippets.own_data.request import listed

DIGITS = 5
ILL_CONDITIONED = 100


def rounded(x: float, digits: int = DIGITS) -> str:
    """Return a number to some digits, but never round off whole units."""
    if 10**digits <= abs(x) + 0.5 < 1e15:
        return f"{x:,.0f}"
    return f"{x + 0:,.{digits}g}"


def digits_for(found: Findings) -> int:
    """Return enough digits to use the equation, if its terms nearly cancel."""
    low, high = list(found["ranges"].values())[-1]
    size = 1 if found["log_scale"] else max(-low, high)
    cancelled = abs(found["theta"][0]) / size if size else 0
    return min(DIGITS + int(math.log10(max(cancelled, 1))), 15)


def equation(found: Findings) -> list[str]:
    """Return the fitted equation, with a line for each term if it is long."""
    (intercept, *slopes), digits = found["theta"], digits_for(found)
    counts: dict[str, int] = {}
    for name, category in found["categories"].items():
        counts |= {f"{name}={k}": n for k, n in category["levels"].items()}
    terms = []
    for slope, name in zip(slopes, found["features"]):
        term = f"{'-' if slope < 0 else '+'} {rounded(abs(slope), digits)}"
        if count := counts.get(name):
            line = _("{term} if {level}  (rows: {count:,})")
            terms.append(line.format(term=term, level=name, count=count))
        else:
            terms.append(f"{term} × {name}")
    gap = " " if len(terms) == 1 else "\n    "
    start = f"{found['target']} = {rounded(intercept, digits)}"
    return [gap.join([start, *terms])]


def rows(found: Findings) -> list[str]:
    """Return what became of the rows, and what each column holds."""
    counts = [_("Rows: {rows_used:,} used, {rows_dropped:,} dropped")]
    if found["rows_filtered"]:
        counts.append(_("{rows_filtered:,} left out by --where"))
    if found["rows_skipped"]:
        counts.append(_("{rows_skipped:,} skipped as notes or totals"))
    lines = [", ".join(counts).format(**found)]
    if found["gaps"]:
        gaps = listed(f"{name} ({n:,})" for name, n in found["gaps"].items())
        lines.append(_("  Gaps: {gaps}").format(gaps=gaps))
    if skipped := listed(map(str, found["lines_skipped"]), 20):
        lines.append(_("  Lines skipped: {lines}").format(lines=skipped))
    for name, ends in found["ranges"].items():
        # Years read better without a comma.
        low, high = (
            f"{x:.10g}" if ends[1] < 1e4 else rounded(x, 10) for x in ends
        )
        line = _("  {name}: {low} to {high}")
        lines.append(line.format(name=name, low=low, high=high))
        if day := found["origins"].get(name):
            lines[-1] += " " + _("(days since {day})").format(day=day)
    for name, category in found["categories"].items():
        line = _("  {name}: {n} levels, reference {level} (rows: {count:,})")
        level, levels = category["baseline"], category["levels"]
        fields = {"n": len(levels), "count": levels[level]}
        lines.append(line.format(name=name, level=level, **fields))
    return lines


def score(rmse: float, r2: float | None) -> str:
    """Return the two scores on one line."""
    share = _("undefined") if r2 is None else f"{r2:z.4f}"
    return f"RMSE {rounded(rmse, 4)}, R² {share}"


def scores(found: Findings) -> list[str]:
    """Return how well the model fits, and does on held-out rows."""
    fitted = score(found["rmse"], found["r2"])
    lines = [_("On the rows used: {scores}").format(scores=fitted)]
    if found["rows_used"] == len(found["theta"]):
        note = _("With a parameter for each row, any data fits exactly.")
        lines.append(note)
    if test := found["test"]:
        model = score(test["rmse"], test["r2"])
        baseline = score(test["baseline_rmse"], test["baseline_r2"])
        title = _("On held-out rows ({rows:,}), after a fit to the rest:")
        lines += [
            title.format(**test),
            _("  this model: {scores}").format(scores=model),
            _("  always the mean: {scores}").format(scores=baseline),
        ]
    if found["log_scale"]:
        note = _("These scores are in units of {target}.")
        lines.append(note.format(**found))
    for name, line in found["deciding_lines"].items():
        message = _(
            "Line {line} alone decides much of the fit: its {name} lies "
            "far from all the others."
        )
        lines.append(message.format(line=line, name=name))
    if names := listed(found["nearly_repeated"]):
        message = _("Nearly repeated, so do not trust their slopes: {names}")
        lines.append(message.format(names=names))
    return lines


def predictions(found: Findings) -> list[str]:
    """Return a line for each prediction."""
    lines = []
    for p in found["predictions"]:
        x = ", ".join(v if isinstance(v, str) else f"{v:.15g}" for v in p["x"])
        y = rounded(p["y"], digits_for(found))
        lines.append(_("Prediction at {x}: {y}").format(x=x, y=y))
        if p["extrapolated"]:
            lines[-1] += " " + _("(outside the range of the data)")
    return lines


def advice(found: Findings) -> list[str]:
    """Return what the data would mean for gradient descent."""
    lines = [
        _("If you ran gradient descent on these features instead:"),
        _("  stable for α < {alpha_limit:.3g}"),
        _("  condition number about {condition:,.12g}"),
        _("  steps needed at half that α: about {steps:,.12g}"),
    ]
    if found["diagnosis"]["condition"] > ILL_CONDITIONED:
        lines.append(_("  Standardise the features first."))
    if found["nearly_repeated"]:
        lines.append(_("  Nearly repeated features stay slow at any scale."))
    down = Context(3, ROUND_DOWN).create_decimal  # a limit must not go up
    rough = {k: float(down(v)) for k, v in found["diagnosis"].items()}
    return [line.format(**rough) for line in lines]


def report(found: Findings, diagnose: bool) -> str:
    """Return the report, a paragraph for each part that has something."""
    parts = [equation, rows, scores, predictions]
    if diagnose:
        parts.append(advice)
    paragraphs = ("\n".join(part(found)) for part in parts)
    return "\n\n".join(filter(None, paragraphs))
