"""Write the glossary page from the terms that each lesson declares.

docs/terms/LESSON.toml holds a lesson's terms, in both languages.
"""

import re
import tomllib
from itertools import product
from pathlib import Path
from typing import Any

from sitegen.pages.lesson import title
from sitegen.tools import CourseError
from snippets.locale import LANGUAGES, SOURCE, translator

SECTION = re.compile(r"^## [^\n]*\{#([\w-]+)\}\n.*?(?=^## |\Z)", re.M | re.S)


def declared(docs: Path, table: str) -> dict[str, dict[str, Any]]:
    """Return one table, `terms` or `questions`, of each lesson's file."""
    return {
        path.stem: tomllib.loads(path.read_text("utf-8")).get(table, {})
        for path in sorted(docs.glob("terms/*.toml"))
    }


def terms(docs: Path) -> dict[str, Any]:
    """Return every term by its id, with a link to where it is taught."""
    found = {}
    for page, own in declared(docs, "terms").items():
        for key, term in own.items():
            where = f"terms/{page}.toml: [terms.{key}]"
            if key in found:
                raise CourseError(f"{where} is in another lesson too.")
            lacks = [k for k in ("section", "heading") if not term.get(k)]
            for language, part in product(LANGUAGES, ("names", "text")):
                if not term.get(language, {}).get(part):
                    lacks.append(f"{language}.{part}")
            if lacks:
                raise CourseError(f"{where} has no {', '.join(lacks)}.")
            found[key] = term | {"lesson": f"{page}.md#{term['heading']}"}
    return found


def entry(key: str, term: dict[str, Any], docs: Path, language: str) -> str:
    """Return one term as Markdown."""
    _ = translator(language)
    other = LANGUAGES[0] if language == SOURCE else SOURCE
    name, *synonyms = term[language]["names"]
    foreign = term[other]["names"][0]
    if foreign != name:
        name += f' <small lang="{other}">{foreign}</small>'
    page = docs / language / term["lesson"].split("#")[0]
    link = f"[{title(page) if page.exists() else page.stem}]({term['lesson']})"
    notes = [_("Taught in: {link}").format(link=link)]
    if also := ", ".join(s for s in synonyms if s != foreign):
        notes.insert(0, _("Also called: {names}").format(names=also))
    return (
        f"### {name} {{#{key} .term}}\n\n{term[language]['text']}\n\n"
        f"{' · '.join(notes)}\n{{.term-notes data-search-exclude=''}}\n\n"
    )


def notation(docs: Path, language: str) -> str:
    """Return the table of symbols as Markdown."""
    _ = translator(language)
    rows = tomllib.loads((docs / "notation.toml").read_text("utf-8"))
    lines = [_("Symbol | Meaning | Written elsewhere as"), "---|---|---"]
    for row in rows["notation"]:
        lines.append(f"{row['ours']} | {row[language]} | {row['others']}")
    return "\n".join(lines) + "\n\n"


def fill(markdown: str, docs: Path, language: str) -> str:
    """Return glossary.md with each section's terms, in alphabetical order."""
    entries = dict.fromkeys(SECTION.findall(markdown), "")
    entries["notation"] = notation(docs, language)
    for key, term in sorted(
        terms(docs).items(),
        key=lambda item: item[1][language]["names"][0].casefold(),
    ):
        if term["section"] not in entries:
            raise CourseError(
                f"[terms.{key}]: the glossary has no section "
                f"{term['section']}. Choose from {', '.join(entries)}."
            )
        entries[term["section"]] += entry(key, term, docs, language)
    return SECTION.sub(lambda part: part[0] + entries[part[1]], markdown)
