"""Translate the comments, docstrings and text of a program."""

import ast
import io
import re
import tokenize
from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from pathlib import Path

from sitegen.tools import SITEGEN, SNIPPETS, CourseError
from snippets import locale
from snippets.locale import FIELD, LANGUAGES, SOURCE

OPENING = re.compile(r"""# ?|\w*("{3}|'{3}|"|')""")
TEMPLATE_CALL = re.compile(r'\b_\("(.+?)"\)')
# Python 3.12 and later give an f-string as several tokens.
NESTING = {"FSTRING_START": 1, "FSTRING_END": -1}


def spans(source: str) -> Iterator[tuple[int, int]]:
    """Yield where each comment and each string literal starts and ends."""
    offsets = [0, 0, *accumulate(map(len, io.StringIO(source)))]
    depth = start = 0
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        kind = tokenize.tok_name[token.type]
        if kind in ("COMMENT", "STRING", *NESTING):
            if depth == 0:
                start = offsets[token.start[0]] + token.start[1]
            depth += NESTING.get(kind, 0)
            if depth == 0:
                yield start, offsets[token.end[0]] + token.end[1]


@cache
def literals(source: str) -> list[tuple[int, str, str]]:
    """Return the place, inside and quote of each. A comment has no quote."""
    found = []
    for start, end in spans(source):
        if opening := OPENING.match(source, start):
            quote = opening[1] or ""
            inside = source[opening.end() : end - len(quote)]
            found.append((opening.end(), inside, quote))
    return found


def is_text(inside: str, quote: str) -> bool:
    """Return whether a comment or a literal is for people to read."""
    bare = re.sub(r"\\.", "", FIELD.sub("", inside))
    prose = not quote or " " in bare or re.match("[A-Z][a-z]", bare)
    return bool(prose and re.search("[A-Za-z]{2}", bare))


def has_text(source: str) -> bool:
    """Return whether a program has text beside its comments and docstrings."""
    return any(
        is_text(inside, quote)
        for start, inside, quote in literals(source)
        if quote and not source[:start].rstrip('" ').endswith(":\n")
    )


def translate(source: str, language: str) -> str:
    """Return a program in a language, with its code unchanged."""
    if language == SOURCE:
        return source
    texts = [one for one in literals(source) if is_text(*one[1:])]
    locale.require([english for _, english, _ in texts], language)
    for start, english, quote in reversed(texts):
        other = locale.catalogue(language)[english]
        if FIELD.findall(other) != FIELD.findall(english):
            raise CourseError(f'Keep the order of the fields of "{english}".')
        ending = quote or "\n"
        if ending in re.sub(r"\\.", "", other):
            raise CourseError(f'{ending!r} would cut "{other}" short.')
        source = source[:start] + other + source[start + len(english) :]
    return source


@cache
def texts_of(source: str, path: Path) -> tuple[list[str], list[str]]:
    """Return a file's texts that need an entry, and those that may use one."""
    if path.suffix == ".html":
        return TEMPLATE_CALL.findall(source), []
    calls = []
    for node in ast.walk(ast.parse(source, path)):
        match node:
            case ast.Call(ast.Name("_"), [ast.Constant(str(text))]):
                calls.append(text)
    return calls, [inside for _, inside, _ in literals(source)]


def check_catalogues() -> None:
    """Refuse a missing entry, and one with no use."""
    used: set[str] = set()
    files = [*SNIPPETS.rglob("*.py"), *SITEGEN.rglob("*.py")]
    for path in [*files, *SITEGEN.rglob("*.html")]:
        needed, possible = texts_of(path.read_text(encoding="utf-8"), path)
        for language in set(LANGUAGES) - {SOURCE}:
            locale.require(needed, language)
        used.update(needed, possible)
    for path in locale.FOLDER.glob("*/*.po"):
        if idle := [en for en, _ in locale.entries(path) if en not in used]:
            raise CourseError(f"{path}: nothing uses {idle}.")
