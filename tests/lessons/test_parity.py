"""The two languages are one course, and pages hold no typed code."""

import re

import pytest

from sitegen.pages import helpers
from sitegen.pages.lesson import (
    PLACEHOLDER,
    Directive,
    Lesson,
    front_matter,
    parse,
)
from tests.support.paths import ROOT, page_names, page_source


def skeleton(text):
    """Return all of a lesson that is not words."""
    return {
        "headings": re.findall(
            r"^(#+) .*?(?:\{ ?#([\w-]+).*\})?$", text, re.M
        ),
        "directives": [
            (d.kind, d.name, d.arguments, d.options.get("fails"))
            + tuple(key for key, _ in d.lines)
            for d in parse(text)
            if isinstance(d, Directive)
        ],
        "formulas": [
            f.split() for f in re.findall(r"\$\$(.+?)\$\$", text, re.S)
        ],
        "links": sorted(re.findall(r"\]\(([^)]+)\)", text)),
        "placeholders": sorted({m[0] for m in PLACEHOLDER.finditer(text)}),
        "boxes": re.findall(r"^ *((?:!!!|\?\?\?) \w+|===)", text, re.M),
    }


def test_both_languages_have_the_same_pages():
    assert page_names("ko") == page_names("en")


@pytest.mark.parametrize("name", page_names("en"))
def test_both_languages_have_the_same_skeleton(name):
    korean, english = (
        skeleton(page_source(lang, name)) for lang in ("ko", "en")
    )
    for part in english:
        where = f"the {part} differ: ko/{name} (left), en/{name} (right)"
        assert korean[part] == english[part], where
    assert all(anchor for _, anchor in english["headings"]), "an id is missing"
    boxes = english["boxes"]
    assert boxes.count("!!! question") <= boxes.count("??? answer")


@pytest.mark.parametrize("name", page_names("en"))
def test_no_python_is_typed_into_a_page(name):
    for language in ("ko", "en"):
        assert not re.search(r"``` ?py", page_source(language, name))


def test_every_example_is_used():
    text = "".join(page_source("en", name) for name in page_names("en"))
    used = {match[1] for match in PLACEHOLDER.finditer(text)}
    used |= {d.example for d in parse(text) if isinstance(d, Directive)}
    examples = ROOT.glob("snippets/examples/*/**/*.[ps][yh]")
    assert {path.stem for path in examples} == used - {""}


def lessons():
    """Return the pages of the menu, from the first lesson to the last."""
    menu = (ROOT / "mkdocs.yml").read_text(encoding="utf-8")
    names = re.findall(r"- ([\w-]+\.md)", menu.partition("- Reference")[0])
    return [name for name in names if name not in ("index.md", "lab.md")]


@pytest.mark.parametrize("name", lessons())
def test_a_lesson_has_an_exercise_and_two_questions(name):
    blocks = parse(page_source("en", name))
    kinds = [block.kind for block in blocks if isinstance(block, Directive)]
    assert kinds.count("exercise") >= 1 and kinds.count("quiz") >= 2


@pytest.mark.parametrize("name", [*lessons(), "lab.md"])
def test_a_lesson_says_how_long_it_takes(name):
    korean, english = (
        front_matter(ROOT / "docs" / language / name)
        for language in ("ko", "en")
    )
    assert korean["minutes"] == english["minutes"] > 0
    assert korean.get("optional") == english.get("optional")


def test_each_helper_of_a_listing_is_shown_by_then_on_the_main_path():
    taught, untaught = {}, []
    for name in lessons():
        lesson = Lesson(ROOT / "docs" / "en" / name, "en")
        known = taught | helpers.shown_in(lesson)
        if not lesson.optional:
            taught = known
        for block in lesson.directives:
            if block.kind == "example" and not block.indent:  # not folded
                used = lesson.examples[block.name].helpers(block.arguments)
                untaught += [
                    f"{name}: {block.name} uses {helper}"
                    for helper, part in used.items()
                    if (part.path, helper) not in known
                ]
    assert untaught == []
