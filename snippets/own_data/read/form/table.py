"""A table in any kind of file, and the columns that the user's names mean."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import polars as pl

from snippets.own_data.language import _
from snippets.own_data.request import Refusal, Request, listed, shown

# For each column, its cell in each row of the header.
Headings = Sequence[Sequence[str]]
FUNCTION = re.compile(r"(?is)(log|category)\s*\((.+)\)")


class Term(NamedTuple):
    """A feature or the target."""

    column: int
    name: str  # as the file spells it
    function: str = ""  # or "log", or "category"

    @property
    def label(self) -> str:
        """What the report calls it."""
        return f"log({self.name})" if self.function == "log" else self.name


def key(name: str) -> str:
    """Return a name without its case and spaces, and with ㎡ as m2."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())


def matches(headings: Headings, request: Request) -> dict[str, list[Term]]:
    """Return the columns that each typed name could mean."""
    by_key = defaultdict(list)
    for j, parts in enumerate(headings):
        for name in dict.fromkeys([*parts, " ".join(parts)]):
            by_key[key(name)].append(Term(j, shown(name)))
    found, filters = {}, [condition.name for condition in request.where]
    for typed in [*request.features, request.target, *filters]:
        name, function = typed, ""
        call = typed not in filters and FUNCTION.fullmatch(typed)
        if call and key(typed) not in by_key:
            name, function = call[2], call[1].lower()
        terms = by_key.get(key(name), [])
        terms = [term for term in terms if term.name == shown(name)] or terms
        found[typed] = [term._replace(function=function) for term in terms]
    return found


def no_such_column(headings: Headings, found: dict[str, list[Term]]) -> str:
    """Return the message that lists the columns."""
    unknown = listed(name for name in found if not found[name])
    names = listed(" ".join(parts) for parts in headings)
    message = _("No such column: {unknown}. The columns are: {columns}")
    return message.format(unknown=unknown, columns=names)


def locate(headings: Headings, request: Request) -> dict[str, Term]:
    """Return the one column that each typed name means, or refuse."""
    found = matches(headings, request)
    if not all(found.values()):
        raise Refusal(no_such_column(headings, found))
    for typed, terms in found.items():
        options = [" ".join(headings[term.column]) for term in terms]
        if len(set(options)) < len(options):
            message = _("Columns {places} are each named {name}. Rename one.")
            places = listed(str(term.column + 1) for term in terms)
            raise Refusal(message, places=places, name=shown(typed))
        if len(options) > 1:
            message = _("{name} could be any of: {options}. Give one in full.")
            raise Refusal(message, name=typed, options=listed(options))
    return {typed: term for typed, [term] in found.items()}


class Table:
    """A file whose header has been found. Each kind of file has a subclass."""

    separator = ""
    is_handmade = True  # may hold empty rows, notes and totals
    header_lines: Sequence[int] = (0,)  # the rows start after the last

    def __init__(self, headings: Headings, request: Request) -> None:
        self.headings, found = headings, locate(headings, request)
        self.floats: list[str] = []  # columns that need not be read as text
        features = [found[name] for name in request.features]
        target = found[request.target]
        self.terms = [*features, target]
        for k, term in enumerate(features):
            if term in features[:k] or term.column == target.column:
                message = _(
                    "{name} is repeated among the features and target."
                )
                raise Refusal(message, name=term.name)
        if target.function == "category":
            raise Refusal(_("The target must be a number, not a category."))
        self.where = defaultdict(list)  # the conditions on each column
        for condition in request.where:
            self.where[found[condition.name].column].append(condition)

    def batches(self) -> Iterator[pl.DataFrame]:
        """Yield the rows: "line", and the columns as "0", "1" and so on."""
        raise NotImplementedError

    def place(self, number: int) -> str:
        """Return what the user calls a row."""
        words = _("line {number}") if self.separator else _("row {number}")
        return words.format(number=number)

    def describe(self, batch: pl.DataFrame, column: str, i: int) -> str:
        """Return a cell's text and where it stands."""
        return _('"{text}" in {place}, column {name}').format(
            text=shown(str(batch[column][int(i)])),
            place=self.place(batch["line"][int(i)]),
            name=shown(" ".join(self.headings[int(column)])),
        )
