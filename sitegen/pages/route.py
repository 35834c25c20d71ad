"""Fill the home page's lists of lessons, with the time that each takes.

It all follows from the menu, and from each lesson's front matter: `minutes`,
and `optional` for a lesson that the main path does without.
"""

import re

from sitegen.pages.lesson import Lesson
from snippets.locale import Translator, translator

# `<!-- part: 2 -->` is the menu's second part. `<!-- route: a b c -->` is
# those lessons.
MARKER = re.compile(r"<!-- (part|route): (.+?) -->")


def duration(lessons: list[Lesson], _: Translator) -> str:
    """Return how long some lessons take, less the optional ones."""
    minutes = sum(one.minutes for one in lessons if not one.optional)
    if minutes < 55:
        return _("{count} min").format(count=5 * round(minutes / 5))
    return _("{count:g} h").format(count=round(minutes / 30) / 2)


def links(lessons: list[Lesson], _: Translator) -> str:
    """Return a row of links in Markdown, followed by the time they take."""
    row = []
    for lesson in lessons:
        text, style = lesson.title, ""
        if lesson.optional:
            text += f" <small>{_('optional')}</small>"
            style = "{.optional}"
        row.append(f"[{text}]({lesson.path.name}){style}")
    return f'{" ".join(row)} <span class="time">{duration(lessons, _)}</span>'


def fill(markdown: str, parts: list[list[Lesson]], language: str) -> str:
    """Return the home page with its markers replaced by links."""
    _ = translator(language)
    by_name = {lesson.path.stem: lesson for part in parts for lesson in part}

    def expanded(marker: re.Match[str]) -> str:
        if marker[1] == "part":
            index = int(marker[2]) - 1
            return links(parts[index] if index < len(parts) else [], _)
        names = marker[2].split()
        return links([by_name[name] for name in names if name in by_name], _)

    return MARKER.sub(expanded, markdown)
