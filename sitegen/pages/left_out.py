"""Leave out the optional lessons that a teacher names."""

import re
from pathlib import Path
from typing import Any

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


def from_menu(nav: list[Any], names: set[str]) -> list[Any]:
    """Return a menu without those lessons, or the parts that they empty."""
    kept: list[Any] = []
    for item in nav:
        if isinstance(item, dict):
            [(title, pages)] = item.items()
            if pages := from_menu(pages, names):
                kept.append({title: pages})
        elif item.removesuffix(".md") not in names:
            kept.append(item)
    return kept
