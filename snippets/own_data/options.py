"""Parse the command's options, and refuse those that do not go together."""

import argparse
import io
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

from snippets.locale import LANGUAGES
from snippets.own_data.fit.engines import ENGINES
from snippets.own_data.fit.levels import MOST_FEATURES
from snippets.own_data.language import _, default_language, speak
from snippets.own_data.request import Condition, Refusal, Request, shown

MOST_ON_SPARK = 100  # Spark plans several expressions for each column
PICTURES = (".png", ".svg", ".pdf", ".jpg", ".jpeg")


class Parser(argparse.ArgumentParser):
    """A parser whose complaints are refusals like any other."""

    def error(self, message: str) -> NoReturn:
        """Refuse, and point to the help."""
        raise Refusal(_("{message} (see --help)"), message=message)


def typed(text: str) -> str:
    """Return an argument with the bytes that the locale could not decode."""
    text = text.strip()
    return text.encode(errors="surrogateescape").decode(errors="replace")


def condition(text: str) -> Condition:
    """Return the column, the operator and the value of COL=VALUE and such."""
    parts = re.fullmatch(r"(?s)(.*?\S)\s*([<>!]=|==?|<|>)(.*)", typed(text))
    if not parts or parts[3].startswith(("<", ">")) and parts[2] != "=":
        message = _("--where takes COL=VALUE, or != < <= > >=, not {text}.")
        raise Refusal(message, text=shown(text))
    return Condition(parts[1].strip(), parts[2].replace("==", "="), parts[3])


def fraction(text: str) -> float:
    """Return the share of the rows that --test holds out."""
    if not (re.fullmatch(r"0?\.\d+", text) and float(text) > 0):
        message = _("--test takes a fraction such as 0.2, not {text}.")
        raise Refusal(message, text=shown(text))
    return float(text)


def encoding(name: str) -> str:
    """Return the name of an encoding that Python knows."""
    try:
        return io.TextIOWrapper(io.BytesIO(), name).encoding
    except LookupError:
        message = _("No such encoding: {name}. Try cp1252, cp949 or utf-8.")
        raise Refusal(message, name=shown(name)) from None


def build_parser() -> Parser:
    """Return the parser, with its help in the current language."""
    parser = Parser(
        prog="python -m snippets",
        usage="%(prog)s [FILE --target COL --features COL [COL ...]] [...]",
        description=_(
            "Fit a linear regression to a file. Without a file, fit the "
            "three houses with all four implementations."
        ),
    )

    def add(name: str, metavar: str | None, text: str, **more: Any) -> None:
        parser.add_argument(name, metavar=metavar, help=text, **more)

    def switch(name: str, text: str) -> None:
        parser.add_argument(name, action="store_true", help=text)

    many = {"nargs": "+", "action": "extend", "default": []}
    add("file", "FILE", _("text, xlsx or Parquet; - for a pipe"), nargs="?")
    add("--target", "COL", _("the column to predict, or log(COL)"), type=typed)
    text = _("what to predict it from: columns, log(COL) or category(COL)")
    add("--features", "COL", text, type=typed, **many)
    text = _("use only these rows; also != < <= > >=; may be repeated")
    add("--where", "COL=VALUE", text, type=condition, **many)
    text = _("predict at these values, one for each feature")
    add("--predict", "X", text, type=typed, **many)
    text = _("score the fit on this share of held-out rows, such as 0.2")
    add("--test", "FRACTION", text, type=fraction, default=0)
    switch("--diagnose", _("say how gradient descent would fare"))
    add("--plot", "FILE", _("draw the fit and its residuals"))
    text = _("what fits the rows (default: exact)")
    add("--engine", None, text, choices=["exact", *ENGINES], default="exact")
    text = _("with --engine spark: let this cluster read the Parquet")
    add("--master", "URL", text)
    text = _("the workbook's sheet, if several would do")
    add("--sheet", "NAME", text, type=typed)
    switch("--no-header", _("call the columns 1, 2, ..."))
    text = _("the text's encoding, if it comes out garbled")
    add("--encoding", "NAME", text, type=encoding)
    text = _("the cells that mean no value, besides an empty one")
    add("--missing", "VALUE", text, type=typed, nargs="*", action="extend")
    text = _("the decimal mark, if the file leaves it unclear")
    add("--decimal", None, text, choices=["point", "comma"])
    text = _("what to do with rows that look like totals")
    add("--totals", None, text, choices=["drop", "keep"])
    text = _("the language (default: from the locale)")
    add("--lang", None, text, choices=LANGUAGES)
    switch("--json", _("print JSON"))
    return parser


def parse(arguments: Sequence[str] | None) -> Request:
    """Return the options, having set the language and checked the rest."""
    speak(default_language())
    first = Parser(add_help=False)
    first.add_argument("--lang", choices=LANGUAGES, default=default_language())
    # With a space before it, argparse does not take -1e3 for an option.
    words = sys.argv[1:] if arguments is None else arguments
    words = [re.sub(r"^(?=-[.,]?\d)", " ", word) for word in words]
    language, others = first.parse_known_args(words)
    speak(language.lang)
    options = build_parser().parse_args(others, Request())
    if others:
        check(options)
    return options


def check(options: Request) -> None:
    """Refuse options that do not go together, before any work is done."""
    if not (options.file and options.target and options.features):
        message = _("Give FILE (- for a pipe), then --target and --features.")
        raise Refusal(message)
    d = len(options.features)
    most = MOST_ON_SPARK if options.master else MOST_FEATURES
    if d > most:
        message = _("At most {most:,} features can be fitted, not {d:,}.")
        raise Refusal(message, most=most, d=d)
    if len(options.predict) % d:
        message = _("--predict needs one value for each of the {d} features.")
        raise Refusal(message, d=d)
    if options.master and options.engine != "spark":
        raise Refusal(_("--master needs --engine spark."))
    if options.master and options.plot:
        raise Refusal(_("--plot needs rows, and --master brings none back."))
    if options.plot and Path(options.plot).suffix.lower() not in PICTURES:
        message = _("The name after --plot must end in one of: {endings}")
        raise Refusal(message, endings=" ".join(PICTURES))
    data = Path("/dev/stdin" if options.file == "-" else options.file)
    with suppress(OSError):  # as when there is no such picture yet
        if options.plot and data.expanduser().samefile(options.plot):
            message = _("--plot would overwrite the data. Give another name.")
            raise Refusal(message)
