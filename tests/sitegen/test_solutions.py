"""A build with HIDE_SOLUTIONS=1, searched as a student would search it."""

import json
import os
import re
import subprocess
import sys
from html import unescape

import pytest

from sitegen.pages import exercises, solutions
from sitegen.pages.lesson import Lesson
from sitegen.tools import CourseError
from tests.support.paths import ROOT, page_names, page_source

LESSONS = ["cost", "gradient-descent", "project", "practice"]
OTHERS = "book teaching progress worksheets/1 worksheets/1-key slides/1"
BOX = 'Before.\n\n??? note spoiler "Ours"\n    42\n\n    43\n\nAfter.\n'


def squeezed(text):
    return "".join(text.split())


def readable(site):
    """Return the text of every file, less its markup and spaces."""
    found = {}
    for path in filter(lambda path: path.is_file(), site.rglob("*")):
        text = path.read_bytes().decode(errors="ignore")
        if path.suffix == ".html":  # what it shows, and what it only holds
            text = unescape(re.sub(r"<[^>]*>", "", text) + text)
        elif path.suffix in (".json", ".ipynb"):
            text = text.replace("\\n", "").replace('\\"', '"')
        found[path.relative_to(site).as_posix()] = squeezed(text)
    return found


@pytest.fixture(scope="module")
def hidden(site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("hidden")
    pages = " ".join([*LESSONS, OTHERS])
    subprocess.run(
        [sys.executable, "-m", "mkdocs", "build", "-q", "-d", folder],
        cwd=ROOT,
        env=os.environ | {"HIDE_SOLUTIONS": "1", "PAGES": pages},
        check=True,
    )
    return readable(folder)


def telltales():
    """Return each solution's lines that no listing or starter shows too."""
    lessons = [Lesson(ROOT / f"docs/en/{name}.md", "en") for name in LESSONS]
    programs = {
        name: example.whole
        for lesson in lessons
        for name, example in lesson.examples.items()
    }
    secret = {"project": programs.pop("sacramento_project")}
    public = "".join(programs.values())
    public += solutions.SPOILER.sub("", page_source("en", "practice.md"))
    for lesson in lessons:
        for name in (
            d.name for d in lesson.directives if d.kind == "exercise"
        ):
            given = exercises.context(name, "en")
            secret[name] = given["solution"]
            public += given["starter"] + given["supplied"]
    public = squeezed(public)
    lines = {
        name: [squeezed(line) for line in code.splitlines()]
        for name, code in secret.items()
    }
    return {
        name: [line for line in own if len(line) > 20 and line not in public]
        for name, own in lines.items()
    }


def test_no_file_holds_a_line_of_a_solution(site, hidden):
    found = telltales()
    assert all(found[n] for n in ("absolute_cost", "beat_baseline", "project"))
    usual = readable(site / "en" / "book")["index.html"]
    for name, lines in found.items():
        for line in lines:
            assert line in usual, "the search would not notice it"
            holders = [path for path, text in hidden.items() if line in text]
            assert holders == [], (name, line)


def test_no_file_holds_or_names_a_key(hidden):
    assert "en/worksheets/1/index.html" in hidden
    for path, text in hidden.items():
        assert not re.search(r"worksheets/\d-key", path + text), path
    assert "en/book/" in json.loads(hidden["offline.json"])["files"]


@pytest.mark.parametrize("language", ["", "en/"])
def test_the_tasks_stay_and_the_answers_at_the_back_go(hidden, language):
    lesson = hidden[f"{language}cost/index.html"]
    assert 'class="solution"' not in lesson
    assert 'class="check"' in lesson and "data-right" in lesson
    assert "check_cost(" in hidden[f"{language}cost/cost.ipynb"]
    book = hidden[f"{language}book/index.html"]
    assert 'id="cost--exercise-absolute_cost"' in book
    assert not re.findall(r'--answer"|id="answers"|"#answers"', book)


@pytest.mark.parametrize("language", ["ko", "en"])
def test_no_page_links_to_what_is_left_out(language, monkeypatch):
    """Such a link would stop a strict build."""
    monkeypatch.setenv("HIDE_SOLUTIONS", "1")
    kept = [n for n in page_names(language) if not solutions.withholds(n)]
    assert len(kept) < len(page_names(language))
    for name in kept:
        assert "-key" not in solutions.strip(page_source(language, name)), name


@pytest.mark.parametrize(
    "text, left",
    [
        (BOX, "Before. After."),
        ("A <!-- spoiler -->b\n\nc<!-- /spoiler --> d", "A d"),
        (
            "| [1](1.md) | [Key](../worksheets/1-key.md#a) |",
            "| [1](1.md) | — |",
        ),
        ('??? note "No spoiler here"\n    1', '??? note "No spoiler here" 1'),
    ],
)
def test_only_what_is_marked_goes(text, left, monkeypatch):
    assert solutions.strip(text) == text
    monkeypatch.setenv("HIDE_SOLUTIONS", "1")
    assert solutions.strip(text).split() == left.split()


def test_a_mistake_never_publishes_the_solutions(monkeypatch):
    with pytest.raises(CourseError, match="has no partner"):
        solutions.strip(BOX + "<!-- spoiler --> 42")
    monkeypatch.setenv("HIDE_SOLUTIONS", "yes")
    with pytest.raises(CourseError, match="to 1 or 0, not `yes`"):
        solutions.are_hidden()
