"""Where the project lies, and the sources of its pages."""

from pathlib import Path

ROOT = Path(__file__).parents[2]


def page_names(language):
    folder = ROOT / "docs" / language
    return sorted(
        p.relative_to(folder).as_posix() for p in folder.rglob("*.md")
    )


def page_source(language, name):
    from sitegen.pages import lesson  # which needs the site's libraries

    path = ROOT / "docs" / language / name
    text = path.read_text(encoding="utf-8")
    return lesson.borrowing(text, path) if "slides/" in name else text
