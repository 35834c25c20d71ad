"""One build of the course: its lessons, run once, and what they become."""

import os
import posixpath
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sitegen.assets import maths, offline, publish, pyodide, search, styles
from sitegen.material import lab, output
from sitegen.pages import (
    breaks,
    glossary,
    helpers,
    left_out,
    licences,
    notebook,
    progress,
    render,
    route,
    slides,
    solutions,
)
from sitegen.pages.book import binding, chapter
from sitegen.pages.lesson import Lesson
from sitegen.programs import translate
from sitegen.programs.examples import run_examples
from sitegen.tools import CourseError, packages
from snippets.locale import LANGUAGES, SOURCE, Translator, translator

Menu = list[tuple[str, str, str]]  # each page's name, address and part


@contextmanager
def blame(place: str) -> Iterator[None]:
    """Name where a fault of the course is."""
    try:
        yield
    except (ValueError, SyntaxError) as error:
        raise CourseError(f"{place}: {error}") from None


class Course:
    """Every lesson, by its path below docs/, with its examples run.

    MkDocs builds one language and then the other. `follow_menu` starts each.
    """

    def __init__(self, docs: Path, repository: str, leave_out: str) -> None:
        packages()  # with no network, say so before the long part
        translate.check_catalogues()
        self.docs, self.repository = docs, repository
        self.left_out = left_out.lessons_named(leave_out, docs / SOURCE)
        self.lessons: dict[str, Lesson] = {}
        self.order: dict[str, list[Lesson]] = {}  # the menu's, by language
        self.pieces: dict[str, list[str]] = {}  # of HTML, by lesson
        self.plain: dict[str, str] = {}  # HTML for the book, by lesson
        self.sources: dict[str, str] = {}  # with directives, by lesson
        self.sections: dict[str, list[search.Section]] = {}  # by language
        for language in LANGUAGES:
            self.sections[language] = []
            for path in sorted((docs / language).rglob("*.md")):
                name = path.relative_to(docs).as_posix()
                if self.wants(name):
                    kind = slides.Deck if slides.is_deck(path) else Lesson
                    with blame(name):
                        self.lessons[name] = kind(path, language)
        examples = [
            (name, example)
            for name, lesson in self.lessons.items()
            for example in lesson.examples.values()
        ]
        run_examples(example for _, example in examples)
        for name, example in examples:
            with blame(name):
                example.check()
        # What some examples needed and did not find: Java, PyTorch.
        self.lacks = {example.run.skipped for _, example in examples} - {""}

    def wants(self, name: str) -> bool:
        """Return whether a page is built. PAGES can name the only ones."""
        page = name.partition("/")[2].removesuffix(".md")
        if page in self.left_out or solutions.withholds(name):
            return False
        return page in os.environ.get("PAGES", page).split()

    def without_left_out(self, nav: Any) -> Any:
        """Return mkdocs.yml's `nav`, less the lessons that are left out."""
        return left_out.from_menu(nav, self.left_out)

    def translator(self, language: str) -> Translator:
        """Return the translator for the theme's own few words."""
        return translator(language)

    def follow_menu(self, language: str, menu: Menu) -> None:
        """Take note of the order and the parts of a language's lessons."""
        self.language, self.menu = language, menu
        self.order[language] = []
        self.parts: dict[str, list[Lesson]] = {}
        for name, _url, part in menu:
            lesson = self.lessons[f"{language}/{name}.md"]
            self.order[language].append(lesson)
            if lesson.minutes:
                self.parts.setdefault(part, []).append(lesson)
        self.helper_links = helpers.first_shown(self.order[language])

    def duration(self, part: str) -> str:
        """Return how long a part of the menu takes, if it has lessons."""
        if part not in self.parts:
            return ""
        return route.duration(self.parts[part], translator(self.language))

    def markdown(self, name: str, text: str, url: str) -> str:
        """Return a lesson with its numbers in, and its directives expanded."""
        lesson = self.lessons[name]
        text = lesson.completed(solutions.strip(text))
        if lesson.path.stem == "index":
            text = route.fill(text, [*self.parts.values()], lesson.language)
        if lesson.path.stem == "glossary":
            text = glossary.fill(text, self.docs, lesson.language)
        if lesson.path.stem == "progress":
            text = progress.fill(text, self.order[lesson.language])
        text = self.sources[name] = left_out.strip(text, self.left_out)
        root = posixpath.relpath(".", url or ".")
        on_colab = notebook.colab(self.repository, url, lesson)
        text, self.pieces[name] = render.expand(
            text, lesson, root, on_colab, self.helper_links
        )
        return text

    def content(
        self,
        name: str,
        html: str,
        url: str,
        folder: Path,
        site: str,
        jupyter: Callable[[Path], str],
    ) -> str:
        """Put the directives' HTML in place, and write the notebook."""
        lesson, source = self.lessons[name], self.sources[name]
        self.plain[name] = render.restore(html, self.pieces[name])
        if lesson.path.stem == "licences":
            html = licences.fill(html)
        if notebook.has_code(lesson):
            folder.mkdir(parents=True, exist_ok=True)
            text = notebook.read(source, lesson, site).as_file()
            (folder / f"{lesson.path.stem}.ipynb").write_text(text, "utf-8")
            if lesson.path.stem == "lab":
                html = lab.page(source, lesson, html, jupyter)
            on_colab = notebook.colab(self.repository, url, lesson)
            html = notebook.offer(html, lesson, on_colab)
        html = render.restore(html, self.pieces[name])
        return slides.sections(html) if lesson.is_deck else html

    def book(self, name: str, url: str) -> str:
        """Return the book's HTML, once every lesson has its own."""
        places, chapters = tuple(binding.places(self.menu)), []
        settings = url, self.language, solutions.are_hidden()
        for place in places:
            html = self.plain[f"{self.language}/{place.name}.md"]
            chapters.append(chapter.read(html, place, places, *settings))
        return binding.bind(self.plain[name], chapters, self.language)

    def index(self, name: str, html: str, url: str) -> None:
        """Add a page to its language's search index."""
        self.sections[self.language] += search.sections(html, url)

    def typeset(self, html: str) -> str:
        """Return a page with its formulas set."""
        return output.mended(maths.typeset(breaks.without_bad_breaks(html)))

    def publish(self, site: Path, keep_offline: bool) -> None:
        """Add the styles, the scripts, and what follows from all the pages."""
        styles.publish(site)
        publish.publish(site)
        pyodide.publish(site)
        search.publish(site, self.sections, self.docs)
        for language, lessons in self.order.items():
            folder = site / language  # the default one is at the root
            progress.publish(folder if folder.is_dir() else site, lessons)
        if keep_offline:  # under `serve`, a kept copy would hide an edit
            offline.publish(site)
