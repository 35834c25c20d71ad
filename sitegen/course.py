"""One build of the course: its lessons, run once, and what they become.

The methods of Course are MkDocs's events, in the order in which they come.
"""

import logging
import os
import posixpath
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from sitegen.assets import maths, offline, publish, pyodide, search, styles
from sitegen.material import lab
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
from sitegen.programs import examples, translate
from sitegen.tools import CourseError, packages
from snippets.locale import LANGUAGES, SOURCE, translator

log = logging.getLogger("mkdocs.course")
# Material wraps each table as it starts. Inside a wrapper, nothing moves.
TABLE = re.compile(r"<table.*?</table>", re.S)


@contextmanager
def blame(place: str) -> Iterator[None]:
    """Name where a fault of the course is."""
    try:
        yield
    except (ValueError, SyntaxError) as error:
        raise CourseError(f"{place}: {error}") from None


class Course:
    """Every lesson, by its path below docs/, with its examples run.

    MkDocs builds one language and then the other, so each event comes twice.
    """

    def __init__(self, config: MkDocsConfig, serving: bool) -> None:
        packages.cache_clear()
        packages()  # with no network, say so before the long part
        translate.check_catalogues()
        examples.forget_files()
        self.config, self.serving = config, serving
        self.i18n: Any = config.plugins["i18n"]
        self.docs = docs = Path(config.docs_dir)
        self.left_out = left_out.lessons_named(
            config.extra["leave_out"], docs / SOURCE
        )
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
                    with blame(name):
                        self.lessons[name] = Lesson(path, language)
        self.run_examples()

    def wants(self, name: str) -> bool:
        """Return whether a page is built. PAGES can name the only ones."""
        page = name.partition("/")[2].removesuffix(".md")
        if page in self.left_out or solutions.withholds(name):
            return False
        return page in os.environ.get("PAGES", page).split()

    def run_examples(self) -> None:
        """Run every example. Refuse a failure, and report what is skipped."""
        used = [
            (name, example)
            for name, lesson in self.lessons.items()
            for example in lesson.examples.values()
        ]
        examples.run_examples(example for _, example in used)
        for name, example in used:
            with blame(name):
                example.check()
        lacking = {example.run.skipped for _, example in used}
        if "Java" in lacking:
            log.warning("Spark's examples did not run: install Java 17 or 21.")
        if "PyTorch" in lacking:
            # It is an extra, so only CI's strict build insists on it.
            level = logging.WARNING if "CI" in os.environ else logging.INFO
            log.log(level, "PyTorch's examples did not run: `make torch`.")

    def on_pre_build(self) -> None:
        """Start on a language."""
        config = self.config
        self.language = self.i18n.current_language
        self._ = _ = translator(self.language)
        config.mdx_configs["toc"]["permalink_title"] = _("Permanent link")
        config.nav = left_out.from_menu(config.nav or [], self.left_out)

    def on_files(self, files: Files) -> None:
        """Drop the pages that are not wanted."""
        for file in files.documentation_pages():
            if file.src_uri not in self.lessons:
                files.remove(file)

    def on_nav(self, nav: Navigation, files: Files) -> None:
        """Note the menu's order, and give each of its parts its time."""
        self.menu = nav.pages
        order = [self.lessons[page.file.src_uri] for page in nav.pages]
        self.order[self.language] = order
        self.helper_links = helpers.first_shown(order)
        self.parts: dict[Any, list[Lesson]] = {}  # by section of the menu
        for page, lesson in zip(nav.pages, order):
            if lesson.minutes:
                self.parts.setdefault(page.parent, []).append(lesson)
        for section in filter(None, self.parts):
            time = route.duration(self.parts[section], self._)
            section.meta = {"subtitle": time}

    def on_page_markdown(self, text: str, page: Page, files: Files) -> str:
        """Return a lesson with its numbers in, and its directives expanded."""
        name, _ = page.file.src_uri, self._
        lesson = self.lessons[name]
        if lesson.optional:
            page.meta["subtitle"] = _("optional")
        text = lesson.completed(solutions.strip(text))
        if lesson.path.stem == "index":
            text = route.fill(text, [*self.parts.values()], lesson.language)
        if lesson.path.stem == "glossary":
            text = glossary.fill(text, self.docs, lesson.language)
        if lesson.path.stem == "progress":
            text = progress.fill(text, self.order[lesson.language])
        text = self.sources[name] = left_out.strip(text, self.left_out)
        root = posixpath.relpath(".", page.url or ".")
        on_colab = notebook.colab(self.config.repo_url or "", page.url, lesson)
        text, self.pieces[name] = render.expand(
            text, lesson, root, on_colab, self.helper_links
        )
        return text

    def with_notebook(self, html: str, page: Page) -> str:
        """Write a page's notebook, and return the page with links to it."""
        name = page.file.src_uri
        lesson, source = self.lessons[name], self.sources[name]
        site = urljoin(page.canonical_url, "..") if page.canonical_url else ""
        text = notebook.read(source, lesson, site).as_file()
        folder = Path(page.file.abs_dest_path).parent
        folder.mkdir(parents=True, exist_ok=True)
        (folder / f"{lesson.path.stem}.ipynb").write_text(text, "utf-8")
        if lesson.path.stem == "lab":
            html = lab.content(source, lesson, html, page, self.config)
        on_colab = notebook.colab(self.config.repo_url or "", page.url, lesson)
        return notebook.offer(html, lesson, on_colab)

    def on_page_content(self, html: str, page: Page, files: Files) -> str:
        """Put the directives' HTML in place, and index the page."""
        name = page.file.src_uri
        lesson = self.lessons[name]
        self.plain[name] = render.restore(html, self.pieces[name])
        if lesson.path.stem == "licences":
            html = licences.fill(html)
        if notebook.has_code(lesson):
            html = self.with_notebook(html, page)
        html = render.restore(html, self.pieces[name])
        if lesson.is_deck:
            html = slides.sections(html)
        if not page.meta.get("search", {}).get("exclude"):
            self.sections[self.language] += search.sections(html, page.url)
        page.present_anchor_ids = set(re.findall(r' id="(.*?)"', html))
        return html

    def book(self, name: str, url: str) -> str:
        """Return the book's HTML, once every lesson has its own."""
        places = tuple(binding.places(self.menu))
        language, chapters = self.language, []
        for place in places:
            html = self.plain[f"{language}/{place.name}.md"]
            chapters.append(chapter.read(html, place, places, url, language))
        return binding.bind(self.plain[name], chapters, language)

    def on_env(self, env: Environment, files: Files) -> None:
        """Give the theme its translator, and bind the book."""
        env.globals["_"] = self._
        for file in files.documentation_pages():
            if file.page and file.name == "book":
                file.page.content = self.book(file.src_uri, file.url)

    def on_post_page(self, html: str, page: Page) -> str:
        """Return a page with its tables wrapped, and its formulas set."""
        html = TABLE.sub(r'<div class="table">\g<0></div>', html)
        return maths.typeset(breaks.without_bad_breaks(html))

    def on_post_build(self) -> None:
        """Add what the languages share, once both are built."""
        if self.i18n.building:  # the second language, from within the first
            return
        site = Path(self.config.site_dir)
        styles.publish(site)
        publish.publish(site)
        pyodide.publish(site)
        search.publish(site, self.sections, self.docs)
        for language, lessons in self.order.items():
            folder = site / language  # the default one is at the root
            progress.publish(folder if folder.is_dir() else site, lessons)
        if not self.serving:  # where a kept copy would hide an edit
            offline.publish(site)
        del self.config["course"]  # `serve` keeps hold of its first config
