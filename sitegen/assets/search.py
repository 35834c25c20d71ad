"""Write what search reads: each language's text, questions and synonyms."""

import json
import re
import tomllib
from functools import lru_cache
from pathlib import Path
from typing import Any

from sitegen.pages import glossary
from sitegen.pages.tree import parsed, remove
from sitegen.tools import CourseError
from snippets.locale import LANGUAGES

Section = dict[str, Any]  # see js/search/rank.js

HIDDEN = (
    "[data-search-exclude], .headerlink, .admonition-title, summary, "
    "button, div.arithmatex, svg, details.whole"
)
# Inline code that quotes a message, and is not just a name or an expression.
MESSAGE = re.compile(r"Error|\b[a-z]{2,} [a-zA-Z]{3,}|^[A-Z_]{12,}$")
BLOCK_END = re.compile(r"(?=</(?:p|li|t[dh]|d[td]|div|label|figcaption)>)")
NEXT_CELL = re.compile(r"(?=</t[dh]>\s*<t[dh])")
NAMES = (
    "alpha beta varepsilon epsilon eta lambda mu sigma theta "
    "times cdot nabla partial sum top le approx leftarrow pm"
)
SIGNS = dict(zip(NAMES.split(), "αβεεηλμσθ×·∇∂Σᵀ≤≈←±", strict=True))
HEADING = re.compile(r"(?=<h[123] [^>]*\bid=)")
LOWERED = str.maketrans("0123456789ij", "₀₁₂₃₄₅₆₇₈₉ᵢⱼ")


def plain(tex: str) -> str:
    """Return a simple formula as text, and an ellipsis for any other."""
    tex = tex.replace("{,}", ",").replace(r"_{\max}", "max")
    tex = re.sub(r"\\(?:data|pred|resid|step)\{(.*?)\}", r"\1", tex)
    tex = re.sub(r"\\([a-z]+)", lambda m: SIGNS.get(m[1], m[0]), tex)
    tex = re.sub(r"_([\dij])", lambda m: m[1].translate(LOWERED), tex)
    tex = tex.replace("^2", "²").replace("^ᵀ ", "ᵀ")
    return "…" if re.search(r"[\\{}^_]", tex) else tex


def section(html: str, url: str) -> Section:
    """Return the index's entry for a heading and the HTML below it."""
    part = parsed(html)
    heading = part.css("h1, h2, h3")[0]
    name, title = heading.id, heading.text().strip()
    anchor = "" if heading.tag == "h1" else f"#{name}"
    errors: list[str] = []
    if url.endswith("troubleshooting/"):
        quotes = (code.text() for code in part.css("p > code"))
        errors += filter(MESSAGE.search, quotes)
        errors += (output.text() for output in part.css(".fails pre.output"))
    code = " ".join(pre.text() for pre in part.css("pre"))
    remove(part, "h1, h2, h3, pre")
    return {
        "heading": name,
        "location": url.removeprefix("en/").removeprefix("./") + anchor,
        "title": title,
        "text": " ".join(part.text().split()),
        "code": " ".join(code.split()),
        "errors": errors,
    }


@lru_cache(128)
def sections(html: str, url: str) -> list[Section]:
    """Return what a reader reads under each heading of a page."""
    page = parsed(BLOCK_END.sub(" ", NEXT_CELL.sub(" ·", html)))
    remove(page, HIDDEN)
    for formula in page.css(".arithmatex"):
        formula.replace_with(plain(formula.text()[2:-2]))
    return [section(part, url) for part in HEADING.split(page.html or "")[1:]]


def with_questions(
    found: list[Section], declared: dict[str, Any], docs: Path
) -> list[Section]:
    """Give sections their questions. Refuse those that lead nowhere."""
    places: dict[tuple[str, str], Section] = {}
    for one in found:
        page = one["location"].partition("#")[0].strip("/") or "index"
        places[page, one["heading"]] = one | {"questions": []}
    built = {page for page, _ in places}
    for page, headings in declared.items():
        for heading, asked in headings.items():
            where = f"terms/{page}.toml: the question under {heading}"
            if not all(asked.get(language) for language in LANGUAGES):
                raise CourseError(f"{where} needs both languages.")
            if section := places.get((page, heading)):
                # Korean readers search in English too.
                section["questions"] = asked["ko"] + asked["en"]
            elif page in built or not (docs / "en" / f"{page}.md").exists():
                raise CourseError(f"{where} has no heading in {page}.md.")
    return list(places.values())


def publish(site: Path, found: dict[str, list[Section]], docs: Path) -> None:
    """Write each language's sections where its pages look for them."""
    known = tomllib.loads((docs / "search.toml").read_text(encoding="utf-8"))
    questions = glossary.declared(docs, "questions")
    terms = [
        {
            "names": term["ko"]["names"] + term["en"]["names"],
            "lesson": term["lesson"].replace(".md", "/"),
        }
        for term in glossary.terms(docs).values()
    ]
    for language, folder in [("ko", "search"), ("en", "en/search")]:
        asked = with_questions(found[language], questions, docs)
        index = {"sections": asked, "terms": terms, "alike": known["alike"]}
        (site / folder).mkdir(parents=True, exist_ok=True)
        (site / folder / "search_index.json").write_text(
            json.dumps(index, ensure_ascii=False), encoding="utf-8"
        )
