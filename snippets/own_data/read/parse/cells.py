"""Read cells as people type them: numbers, dates, words and gaps."""

import math

import polars as pl

from snippets.common.arrays import LARGEST
from snippets.own_data.language import _
from snippets.own_data.read.words import NO_NUMBER
from snippets.own_data.request import Refusal

# Not NFKC, which would turn 10² into 102.
LOOKALIKES = {chr(ord(c) + 0xFEE0): c for c in "0123456789,.-+"}  # full-width
LOOKALIKES |= {"−": "-", "’": "'", "\xa0": " ", "\u2009": " ", "\u202f": " "}
# Thousands in groups: 1,234.5 or 1 234.5 or 1'234.5
GROUPED = r"^[+-]?[1-9]\d{0,2}((,\d{3})+|( \d{3})+|('\d{3})+)(\.\d*)?$"
# Year, month, and perhaps day and time: 2024-01-05 10:30 or 2024년 1월
DATE = (
    r"^(1[6-9][0-9]{2}|2[01][0-9]{2})[-./년] ?(0?[1-9]|1[0-2])"
    r"(?:월|[-./월] ?([0-9]{1,2})[.일]?(?:[ t]([0-9]{2}:[0-9:.]+).*)?)?$"
)
# A number with a unit (84m2), or a date that does not start with its year
# (5/1/2024). Such a cell is reported as an error, not taken for a category.
AMOUNT = (
    r"^(true|false|[ (+−$€£₩¥-]*\.?[0-9][0-9 .,'’]*(e[-+]?[0-9]+)? *"
    r"([)%$€£₩¥원평]?|[억만천].*|[kcm]?[mg]2?|sq.*|usd|eur|krw)"
    r"|-?[0-9]+[.,][0-9]+ *[^0-9.,]+|[0-9]+[-/][0-9]+[-/][0-9]{2,4}( .*)?"
    r"|([0-9]+[ -][a-z]{3,9}|[a-z]{3,9}\.? [0-9]+),?[ -](19|20)[0-9]{2})$"
)


def tidy(text: pl.Series) -> pl.Series:
    """Return text without its padding and case, to compare it."""
    text = text.cast(str).fill_null("")
    values = text.unique()
    tidied = values.str.normalize("NFKC").str.strip_chars().str.to_lowercase()
    return text.replace_strict(values, tidied, return_dtype=pl.String)


def to_numbers(text: pl.Series, mark: str = "point") -> pl.Series:
    """Return the numbers under a decimal mark, with null for other text."""
    if text.dtype != pl.String:
        return text.cast(float)
    if mark == "comma":
        text = text.str.replace_many({",": ".", ".": ","})
    numbers = text.cast(float, strict=False)
    if numbers.null_count() == text.null_count():
        return numbers
    # The rest need cleaning, which is done once for each spelling.
    spellings = text.filter(numbers.is_null()).drop_nulls().unique()
    plain = spellings.str.replace_many(LOOKALIKES).str.strip_chars()
    joined = plain.str.replace_many([",", " ", "'"], [""])
    plain = joined.zip_with(plain.str.contains(GROUPED), plain)
    plain = plain.str.to_lowercase().replace({"true": "1", "false": "0"})
    read = plain.cast(float, strict=False)
    others = text.replace_strict(spellings, read, default=None)
    return numbers.fill_null(others)


def stored_as_text(numbers: pl.Series) -> pl.Series:
    """Return a file's stored numbers as text that both marks read alike."""
    # to_numbers takes the full-width point for the mark in every file.
    return numbers.cast(str).str.replace(".", "．", literal=True)


def number_in(typed: str, mark: str = "point") -> float | None:
    """Return a typed number: under the file's mark, or else with a point."""
    text = pl.Series([typed])
    return to_numbers(text, mark).fill_null(to_numbers(text)).item()


def to_iso(text: pl.Series) -> pl.Series:
    """Return dates as 2024-01-05 10:30:00.000000, with null for other text."""
    text = tidy(text).str.replace(" ([0-9]):", " 0${1}:")
    parts = text.str.extract_groups(DATE)
    year, month, day, time = parts.struct.unnest()
    day, time = day.fill_null("1").str.zfill(2), time.fill_null("")
    # Fill out the time, so that the text sorts as the moments do.
    zeros = pl.lit("00:00:00.000000").str.slice(time.str.len_chars())
    time += pl.select(zeros).to_series()
    return year + "-" + month.str.zfill(2) + "-" + day + " " + time


def to_days(text: pl.Series) -> pl.Series:
    """Return dates as days since 1970, with null for other text."""
    moments = to_iso(text).str.to_datetime("%F %T%.f", strict=False)
    return moments.dt.epoch("ms") / 86_400_000


def is_missing(
    text: pl.Series, named: list[str] | None = None, usual: str = NO_NUMBER
) -> pl.Series:
    """Return which cells match the `usual` pattern for a gap, or are named."""
    text = tidy(text)
    is_named = text.is_in(tidy(pl.Series(named or [])).to_list())
    return text.str.contains(f"^({usual})$") | is_named


def kind_of(text: pl.Series, counts: pl.Series) -> str:
    """Return "date", "category" or "number" for some distinct values.

    Most of the values must be of that kind, and most of the cells too.
    """
    is_amount = tidy(text).str.contains(AMOUNT)
    is_date = to_iso(text).is_not_null() & to_numbers(text).is_null()
    for kind, fits in ("date", is_date), ("category", ~is_amount):
        is_most_cells = 2 * counts.filter(fits).sum() > counts.sum()
        if 2 * fits.sum() > len(text) and is_most_cells:
            return kind
    return "number"


def unusable(cell: str, value: float) -> Refusal:
    """Return the refusal for text, a huge number, or one with no logarithm."""
    if math.isnan(value):
        message = _(
            "Not a number: {cell}. Numbers take no unit, and dates start with "
            "the year. If it means no value, name it after --missing. For a "
            'column of codes, write "category(COL)".'
        )
    elif abs(value) >= LARGEST:
        message = _("Infinite or past 1e100: {cell}.")
    else:
        message = _(
            "Only a number above 0 has a logarithm: {cell}. Leave such rows "
            'out with --where "COL>0", or fit the column without log().'
        )
    return Refusal(message, cell=cell)
