"""Print an exercise's starter, or check an answer in a file."""

import argparse
import faulthandler
import io
import signal
import sys
import textwrap
from pathlib import Path

from charset_normalizer import from_bytes

from snippets.exercises import NAMES, load
from snippets.exercises.grader.check import check
from snippets.exercises.grader.exercise import Exercise
from snippets.exercises.grader.observe import SECONDS
from snippets.exercises.grader.source import below, rules, starter, supplied
from snippets.locale import LANGUAGES, Translator, translator

LARGEST = 1_000_000  # bytes


def read(path: Path, _: Translator) -> str:
    """Return the text of an answer, or raise ValueError with the reason."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST + 1)
    except OSError as error:
        reason = _("Cannot open {path}: {reason}")
        raise ValueError(
            reason.format(path=path, reason=error.strerror)
        ) from None
    if len(data) > LARGEST:
        reason = _("{path} is over 1 MB, which is too large for an answer.")
        raise ValueError(reason.format(path=path))
    # On Windows, `> answer.py` writes UTF-16 and older editors write CP949.
    text = from_bytes(data, cp_isolation=["utf_8", "cp949", "utf_16"]).best()
    if text is None or path.suffix == ".ipynb":
        reason = _(
            "{path} is not Python source. Save your code as a .py file."
        )
        raise ValueError(reason.format(path=path))
    return str(text)


def worksheet(exercise: Exercise, _: Translator) -> str:
    """Return the rules, the supplied functions and the starter as a file."""
    comment = textwrap.fill(
        rules(exercise, _), 79, initial_indent="# ", subsequent_indent="# "
    )
    code = below(supplied(exercise, _), starter(exercise, _))
    return f"{comment}\n\n\n{code}"


def main(arguments: list[str] | None = None) -> int:
    """Return 0 for a pass, 1 for a wrong answer and 2 for a wrong call."""
    parser = argparse.ArgumentParser(
        prog="python -m snippets.exercises", description=__doc__
    )
    parser.add_argument(
        "name", choices=NAMES, metavar="NAME", help=", ".join(NAMES)
    )
    parser.add_argument(
        "file",
        type=Path,
        nargs="?",
        metavar="FILE",
        help="your answer; without it, the starter is printed",
    )
    parser.add_argument("--lang", choices=LANGUAGES, default="en")
    options = parser.parse_intermixed_args(arguments)
    _ = translator(options.lang)
    exercise = load(options.name)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A starter goes into a file, which Python will read as UTF-8.
        encoding = None if options.file else "utf-8"
        sys.stdout.reconfigure(encoding=encoding, errors="backslashreplace")
    if options.file is None:
        print(worksheet(exercise, _), end="")
        return 0
    try:
        source = read(options.file, _)
    except ValueError as error:
        print(error, file=sys.stderr)
        return 2
    verdict = check(exercise, source, _, str(options.file))
    print(verdict.as_text())
    return 0 if verdict.passed else 1


if __name__ == "__main__":
    # For what the check cannot interrupt, such as one endless library call.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    faulthandler.dump_traceback_later(2 * SECONDS, exit=True)
    sys.exit(main())
