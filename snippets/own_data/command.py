"""The command line: from options to a report, or to a plain refusal."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from snippets.own_data.fit import engines
from snippets.own_data.language import _
from snippets.own_data.options import parse, request_in
from snippets.own_data.request import Refusal, require


def fit_file(options: argparse.Namespace) -> None:
    """Read, fit, print and draw."""
    engine = engines.ENGINES.get(options.engine)
    if engine and engine.package:
        require(engine.package)
    if options.plot:
        require("matplotlib")

    from snippets.own_data.fit import checks, in_memory
    from snippets.own_data.read import reading
    from snippets.own_data.report import findings, text

    if options.master:
        from snippets.own_data.cluster import session

        summary = session.read(request_in(options), options.master)
    else:
        summary = reading.read(request_in(options))
    problem = checks.checked_problem(summary)
    if engine and not options.master:
        theta = in_memory.run(options.engine, problem)
    else:
        theta = problem.solve()
    found = findings.findings(problem, theta, options.predict, options.test)
    if options.json:
        print(findings.as_json(found))
    else:
        print(text.report(found, options.diagnose))
    if options.plot:
        from snippets.own_data.report import plot

        rows = problem.design(summary.sample.drawn)
        if not plot.save(options.plot, problem, theta, rows):
            note = _("The plot lacks letters: install Noto Sans CJK.")
            print(note, file=sys.stderr)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # As stderr does: a console may lack the letters of a column's name.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        options = parse(arguments)
        if options.file:
            fit_file(options)
        else:
            from snippets.own_data.four_ways import compare

            compare()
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
