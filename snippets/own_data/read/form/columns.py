"""Match the names that the user typed to the columns of a header."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from snippets.own_data.language import _
from snippets.own_data.request import (
    Condition,
    Refusal,
    Request,
    listed,
    shown,
)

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


class Columns(NamedTuple):
    """A table's headings, and the columns that a request means."""

    headings: Headings
    terms: list[Term]  # the features, then the target
    where: dict[int, list[Condition]]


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
    for typed in request.names:
        name, function = typed, ""
        call = typed not in filters and FUNCTION.fullmatch(typed)
        if call and key(typed) not in by_key:
            name, function = call[2], call[1].lower()
        terms = by_key.get(key(name), [])
        terms = [term for term in terms if term.name == shown(name)] or terms
        found[typed] = [term._replace(function=function) for term in terms]
    return found


def no_such_column(headings: Headings, request: Request) -> Refusal:
    """Return the refusal that lists the columns."""
    found = matches(headings, request)
    unknown = listed(name for name in found if not found[name])
    names = listed(" ".join(parts) for parts in headings)
    message = _("No such column: {unknown}. The columns are: {columns}")
    return Refusal(message.format(unknown=unknown, columns=names))


def locate(headings: Headings, request: Request) -> Columns:
    """Return the one column that each name means, or refuse."""
    found = matches(headings, request)
    if not all(found.values()):
        raise no_such_column(headings, request)
    for typed, terms in found.items():
        options = [" ".join(headings[term.column]) for term in terms]
        if len(set(options)) < len(options):
            message = _("Columns {places} are each named {name}. Rename one.")
            places = listed(str(term.column + 1) for term in terms)
            raise Refusal(message.format(places=places, name=shown(typed)))
        if len(options) > 1:
            message = _("{name} could be any of: {options}. Give one in full.")
            raise Refusal(message.format(name=typed, options=listed(options)))
    terms = [found[typed][0] for typed in [*request.features, request.target]]
    for k, term in enumerate(terms[:-1]):
        if term in terms[:k] or term.column == terms[-1].column:
            message = _("{name} is repeated among the features and target.")
            raise Refusal(message.format(name=term.name))
    if terms[-1].function == "category":
        raise Refusal(_("The target must be a number, not a category."))
    where = defaultdict(list)
    for condition in request.where:
        [term] = found[condition.name]
        where[term.column].append(condition)
    return Columns(headings, terms, where)
