"""The command line: from options to a report, or to a plain refusal."""

import io
import json
import os
import sys
from collections.abc import Sequence

from snippets.houses import areas, prices
from snippets.own_data.fit import checks, engines
from snippets.own_data.fit.problem import Problem
from snippets.own_data.language import _
from snippets.own_data.options import parse
from snippets.own_data.read import reading
from snippets.own_data.report.findings import findings
from snippets.own_data.report.text import report
from snippets.own_data.request import Refusal, Request, require


def fit_houses() -> None:
    """Print the three houses' line by each of the four implementations."""
    print(_("The three houses: price = θ0 + θ1 × area"), flush=True)
    table = [f"{'':<12}{'θ0':>14}{'θ1':>14}{'h(40)':>14}"]
    for name in engines.ENGINES:
        try:
            theta0, theta1 = engines.load(name)([[x] for x in areas], prices)
            numbers = theta0, theta1, theta0 + theta1 * 40
            table.append(
                f"{name:<12}" + "".join(f"{n:14.4f}" for n in numbers)
            )
        except Refusal as refusal:
            table.append(f"{name:<14}{refusal}")
    more = _("To fit a file of your own: python -m snippets --help")
    print("", *table, "", more, sep="\n")  # at once, after Spark's log


def fit_file(request: Request) -> None:
    """Read, fit, print and draw."""
    if request.engine != "exact":
        require(engines.ENGINES[request.engine].package)
    if request.plot:
        require("matplotlib")
    if request.master:
        from snippets.own_data.cluster import session

        summary = session.read(request)
    else:
        summary = reading.read(request)
    checks.check_rows(summary)
    problem = Problem(summary, summary.triangles)
    checks.check_features(problem)
    if request.engine == "exact" or request.master:
        theta = problem.solve()
    else:
        theta = engines.run(request.engine, problem)
    found = findings(problem, theta, request)
    if request.json:
        print(json.dumps(found, indent=2, allow_nan=False))
    else:
        print(report(found, request.diagnose))
    if request.plot:
        from snippets.own_data.report import plot

        plot.save(request.plot, problem, theta)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # As stderr does: a console may lack the letters of a column's name.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        request = parse(arguments)
        if request.file:
            fit_file(request)
        else:
            fit_houses()
        sys.stdout.flush()
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as in `| head`; Python flushes again at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return 0
