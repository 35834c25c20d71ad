"""Put the chapters in order, with contents in front and answers behind."""

import re
from collections.abc import Iterator
from itertools import count
from string import ascii_uppercase

from mkdocs.structure.pages import Page

from sitegen.pages.book.chapter import PROGRAM, Chapter, Place, macros

APPENDICES = ("troubleshooting", "glossary", "command")
ABOUT_THE_SITE = ("progress", "teaching", "licences", "book")
PLACE = "<!-- chapters -->"
REFERENCE = re.compile(r'<a href="#([^"]*)">')


def places(menu: list[Page]) -> Iterator[Place]:
    """Number the menu's pages as chapters and appendices."""
    numbers, letters = map(str, count(1)), iter(ascii_uppercase)
    for page in menu:
        name, part = page.file.name, getattr(page.parent, "title", "")
        if name == "index":
            yield Place(name, page.url, "", part)
        elif name not in ABOUT_THE_SITE:
            number = next(letters if name in APPENDICES else numbers)
            yield Place(name, page.url, number, part)


def bind(front: str, chapters: list[Chapter], language: str) -> str:
    """Return book.md's HTML with the rest of the book in its place."""
    show = macros(language)
    numbers = {k: v for one in chapters for k, v in one.numbers.items()}

    def numbered(link: re.Match[str]) -> str:
        """On paper a link is no use, so it also says where it leads."""
        # A part that is only on the site leaves its chapter to link to.
        target = link[1] if link[1] in numbers else link[1].split("--")[0]
        if not numbers[target] or target.startswith("glossary--"):
            return f'<a href="#{target}">'
        at = show.reference(numbers[target])
        return f'<a href="#{target}" data-at="{at}">'

    rest = REFERENCE.sub(numbered, str(show.book(chapters)))
    return PROGRAM.sub("", front).replace(PLACE, rest)
