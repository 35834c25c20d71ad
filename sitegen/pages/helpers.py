"""Link each helper that a listing calls to the lesson that shows its code."""

import re
from collections import ChainMap
from pathlib import Path

from sitegen.pages.lesson import Directive, Lesson, parse

HEADING_ID = re.compile(r"^#+ .*\{#([\w-]+)", re.M)
# A link, by the file and the name of a definition.
Links = dict[tuple[Path, str], str]


def shown_in(lesson: Lesson) -> Links:
    """Return the section in which a lesson first shows each definition."""
    links: Links = {}
    section = ""
    for block in parse(lesson.path.read_text(encoding="utf-8")):
        if isinstance(block, str):
            section = [section, *HEADING_ID.findall(block)][-1]
        elif block.kind == "example":
            for part in lesson.examples[block.name].listed(block.arguments):
                for name in part.binds:
                    link = f"{lesson.path.name}#{section}"
                    links.setdefault((part.path, name), link)
    return links


def first_shown(lessons: list[Lesson]) -> Links:
    """Return the first section of the course that shows each definition."""
    return dict(ChainMap(*map(shown_in, lessons)))


def named(directive: Directive, lesson: Lesson, links: Links) -> str:
    """Return the helpers that a listing does not show, as Markdown."""
    helpers = lesson.examples[directive.name].helpers(directive.arguments)
    targets = {name: links.get((p.path, name)) for name, p in helpers.items()}
    return ", ".join(
        f"[`{name}`]({target})" if target else f"`{name}`"
        for name, target in targets.items()
    )
