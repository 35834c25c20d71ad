"""Read cells as people type them: numbers, gaps and labels."""

import re

import numpy as np
import polars as pl

MISSING = (
    r"^(|-+|–|—|\?|\.+|na|n/a|<na>|nan|nat|null|none|\\n"
    r"|#n/a|#nv|#getting_data|#[a-z/0_]+[!?]|err:[0-9]+)$"
)
NO_LEVEL = MISSING.replace("|none", "")  # among words, "none" is a value
# Not NFKC, which would turn 10² into 102.
LOOKALIKES = dict(
    zip(
        "０１２３４５６７８９，．－＋−’\xa0\u2009\u202f", "0123456789,.-+-'   "
    )
)
GROUPED = (
    r"^[+-]?[1-9][0-9]{0,2}((,[0-9]{3})+|( [0-9]{3})+|('[0-9]{3})+)"
    r"(\.[0-9]*)?$"
)
WITH_COMMAS = r"^-?([1-9][0-9]{0,2}(,[0-9]{3})+|[0-9]+)(\.[0-9]+)?$"
SWAPPED = {",": ".", ".": ","}
TRUTH = {"true": 1.0, "false": 0.0}
DIGITS = re.compile(r"\s*[-+]?\.?\d([\d.,]*\d)?\.?([eE][-+]?\d+)?\s*")


def to_numbers(text: pl.Series, mark: str) -> pl.Series:
    """Return the numbers under a decimal mark, with null for other text."""
    plain = text if mark == "." else text.str.replace_many(SWAPPED)
    numbers = plain.cast(pl.Float64, strict=False)
    if numbers.null_count() == text.null_count():
        return numbers
    odd = text.filter(numbers.is_null()).drop_nulls()
    if mark == "." and odd.str.contains(WITH_COMMAS).all():  # the usual cause
        return text.str.replace_all(",", "", literal=True).cast(pl.Float64)
    # The slower reading is done once for each spelling that needs it.
    odd = odd.unique()
    plain = odd.str.replace_many(LOOKALIKES).str.strip_chars()
    plain = plain if mark == "." else plain.str.replace_many(SWAPPED)
    joined = plain.str.replace_many([",", " ", "'"], [""])
    plain = joined.zip_with(plain.str.contains(GROUPED), plain)
    read = plain.cast(pl.Float64, strict=False)
    if read.has_nulls():
        words = plain.str.to_lowercase()
        read = read.fill_null(words.replace_strict(TRUTH, default=None))
    if not read.count():
        return numbers
    return numbers.fill_null(text.replace_strict(odd, read, default=None))


def is_plain(column: pl.Series) -> bool:
    """Return whether a column starts with numbers that need no cleaning."""
    if column.dtype != pl.String:
        return True
    top = column.head(1000)
    return top.cast(float, strict=False).null_count() == top.null_count()


def indices(text: pl.Series, values: pl.Series) -> np.ndarray:
    """Return where each cell stands among the column's different values."""
    return text.cast(pl.Enum(values)).to_physical().to_numpy()


def number_in(typed: str, mark: str = ".") -> float | None:
    """Return a typed number: under the file's mark, or else with a point."""
    text = pl.Series([typed])
    return to_numbers(text, mark).fill_null(to_numbers(text, ".")).item()


def looks_numeric(cell: str) -> bool:
    """Return whether one cell is digits, whatever its decimal mark."""
    return DIGITS.fullmatch(cell) is not None


def tidy(text: pl.Series) -> pl.Series:
    """Return text without its padding and case, to compare it."""
    text = text.fill_null("").str.normalize("NFKC")
    return text.str.strip_chars().str.to_lowercase()


def is_missing(text: pl.Series) -> pl.Series:
    """Return which cells say that there is no value."""
    return tidy(text).str.contains(MISSING)
