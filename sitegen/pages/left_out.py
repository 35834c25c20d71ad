"""Leave out the optional lessons that a teacher names."""

import re
from pathlib import Path

from sitegen.pages.lesson import front_matter
from sitegen.tools import CourseError

LINK = re.compile(r"\[([^\[\]]+)\]\((?:\.\./)*([\w-]+)\.md[^)]*\)(\{[^}]*\})?")
SLIDE = re.compile(r"^## [^\n]* lesson=([\w-]+).*?(?=^## |\Z)", re.M | re.S)


def lessons_named(setting: str, folder: Path) -> set[str]:
    """Return the names in the setting, which must be of optional lessons."""
    names = set(setting.replace(",", " ").split())
    pages = sorted(folder.glob("*.md"))
    optional = [p.stem for p in pages if front_matter(p).get("optional")]
    if others := names.difference(optional):
        raise CourseError(
            f"leave_out names {min(others)}, which is no optional lesson. "
            f"Choose from {', '.join(optional)}."
        )
    return names


def strip(markdown: str, names: set[str]) -> str:
    """Return a page less those lessons' slides, with their links as text."""
    markdown = SLIDE.sub(lambda m: "" if m[1] in names else m[0], markdown)
    return LINK.sub(lambda m: m[1] if m[2] in names else m[0], markdown)
