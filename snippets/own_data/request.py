"""What the user asks for, and how to tell them that it cannot be done."""

import unicodedata
from collections.abc import Iterable, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from snippets.own_data.language import _

MOST_FEATURES = 1000
EXTRAS = {"sklearn": "sklearn", "pyspark": "spark", "matplotlib": "plot"}


class Refusal(Exception):
    """An error that the user can fix. It is shown without a traceback."""


class Condition(NamedTuple):
    """One --where: a column, one of = != < <= > >=, and a value."""

    name: str
    operator: str
    value: str


class Request(NamedTuple):
    """Which file to fit, and which of its columns and rows."""

    file: str
    target: str
    features: Sequence[str]
    where: Sequence[Condition] = ()
    sheet: str | None = None
    decimal: str | None = None
    totals: str | None = None
    encoding: str | None = None
    has_header: bool = True
    test: float = 0  # the share of rows to hold out
    missing: Sequence[str] | None = None
    most_cells: int = 0  # if an engine needs the rows in memory

    @property
    def names(self) -> list[str]:
        """The features, the target, and then the columns of `where`."""
        return [*self.features, self.target, *(c.name for c in self.where)]


def unreadable() -> Refusal:
    """Return the refusal for bytes that are no table that we can read."""
    return Refusal(
        _(
            "The file is not xlsx, Parquet, or text in a known encoding. "
            'Name one with --encoding, or save it again as "CSV UTF-8".'
        )
    )


def shown(text: str) -> str:
    """Return a user's text on one short line, with no control codes."""
    text = " ".join(unicodedata.normalize("NFC", text).split())
    text = "".join(c if c.isprintable() else "?" for c in text)
    return text if len(text) <= 80 else text[:77] + "..."


def listed(texts: Iterable[str], most: int = 60) -> str:
    """Return the texts that are not blank, with commas between."""
    filled = [shown(text) for text in texts if text.strip()]
    return ", ".join(filled[:most] + ["..."] * (len(filled) > most))


def require(package: str) -> None:
    """Raise a refusal that says how to install a missing package."""
    if find_spec(package) is None:
        checkout = Path(__file__).parents[2] / "pyproject.toml"
        project = "." if checkout.exists() else "linreg-course"
        extra = f"{project}[{EXTRAS[package]}]"
        message = _('{package} is missing. Run: pip install "{extra}"')
        raise Refusal(message.format(package=package, extra=extra))
    if package == "pyspark":
        from snippets.common.java import has_java

        if not has_java():
            raise Refusal(
                _(
                    "Spark needs Java 17 or newer: install a JDK such as "
                    "Temurin 17, and point JAVA_HOME at it."
                )
            )
