"""What the user asks for, and how to tell them that it cannot be done."""

import unicodedata
from argparse import Namespace
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from snippets.common import java
from snippets.own_data.language import _

EXTRAS = {"sklearn": "sklearn", "pyspark": "spark", "matplotlib": "plot"}


class Refusal(Exception):
    """An error that the user can fix. It is shown without a traceback."""

    def __init__(self, message: str, /, **fields: object) -> None:
        super().__init__(message.format(**fields) if fields else message)


class Condition(NamedTuple):
    """One --where: a column, one of = != < <= > >=, and a value."""

    name: str
    operator: str
    value: str


class Request(Namespace):
    """The command's options. options.py says what each one means."""

    file: str
    target: str
    features: list[str]
    where: list[Condition]
    missing: list[str] | None  # None without --missing, [] with it alone


def unreadable() -> Refusal:
    """Return the refusal for bytes that are no table that we can read."""
    message = _(
        "The file is not xlsx, Parquet, or text in a known encoding. "
        'Name one with --encoding, or save it again as "CSV UTF-8".'
    )
    return Refusal(message)


def shown(text: str) -> str:
    """Return a user's text on one short line, with no control codes."""
    text = " ".join(unicodedata.normalize("NFC", text).split())
    text = text.replace("．", ".")  # as cells.stored_as_text writes it
    text = "".join(c if c.isprintable() else "?" for c in text)
    return text if len(text) <= 80 else text[:77] + "..."


def listed(texts: Iterable[str], most: int = 60) -> str:
    """Return the texts that are not blank, with commas between."""
    filled = [shown(text) for text in texts if text.strip()]
    return ", ".join(filled[:most] + ["..."] * (len(filled) > most))


def require(package: str | None) -> None:
    """Raise a refusal that says how to install a missing package."""
    if package and find_spec(package) is None:
        checkout = Path(__file__).parents[2] / "pyproject.toml"
        project = "." if checkout.exists() else "linreg-course"
        extra = f"{project}[{EXTRAS[package]}]"
        message = _('{package} is missing. Run: pip install "{extra}"')
        raise Refusal(message, package=package, extra=extra)
    if package == "pyspark" and not java.has_java():
        message = _(
            "Spark needs Java 17 or newer: install a JDK such as "
            "Temurin 17, and point JAVA_HOME at it."
        )
        raise Refusal(message)
