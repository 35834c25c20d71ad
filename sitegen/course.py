"""One build of the course: its lessons, run once, and what they become."""

import os
import posixpath
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import cached_property, partial
from pathlib import Path

from sitegen.assets import fonts, maths, offline, publish, pyodide, search
from sitegen.assets.styles import Styles
from sitegen.material import lab, output
from sitegen.material.rebuild import Earlier
from sitegen.pages import (
    breaks,
    first_screen,
    glossary,
    helpers,
    notebook,
    progress,
    render,
    slides,
    solutions,
)
from sitegen.pages.book import binding, chapter
from sitegen.pages.lesson import Lesson
from sitegen.programs import translate
from sitegen.programs.examples import look_again, run_examples
from sitegen.tools import CourseError, packages
from snippets.locale import LANGUAGES, Translator, translator


@contextmanager
def blame(place: str) -> Iterator[None]:
    """Name where a fault of the course is."""
    try:
        yield
    except (ValueError, SyntaxError) as error:
        raise CourseError(f"{place}: {error}") from None


def is_wanted(name: str) -> bool:
    """Return whether a page is built: all are, unless PAGES names some."""
    page = name.partition("/")[2].removesuffix(".md")
    named = page in os.environ.get("PAGES", page).split()
    return named and not solutions.withholds(name)


class Course:
    """Every lesson, by its path below docs/, with its examples run."""

    def __init__(self, docs: Path, repository: str, earlier: Earlier) -> None:
        packages()  # with no network, say so before the long part
        translate.check_catalogues()
        look_again()
        self.docs, self.repository = docs, repository
        self.earlier = earlier
        self.lessons: dict[str, Lesson] = {}
        self.order: dict[str, list[Lesson]] = {}  # the menu's, by language
        self.menu: list[tuple[str, str, str]] = []  # name, URL and part
        self.copying: list[Future[None]] = []
        self.pieces: dict[str, list[str]] = {}  # of HTML, by lesson
        self.plain: dict[str, str] = {}  # HTML for the book, by lesson
        self.sources: dict[str, str] = {}  # with directives, by lesson
        self.sections: dict[str, list[search.Section]] = {}  # by language
        for language in LANGUAGES:
            self.sections[language] = []
            for path in sorted((docs / language).rglob("*.md")):
                if is_wanted(name := path.relative_to(docs).as_posix()):
                    with blame(name):
                        kind = slides.Deck if slides.is_deck(path) else Lesson
                        self.lessons[name] = kind(path, language)
        self.examples = [
            (name, example)
            for name, lesson in self.lessons.items()
            for example in lesson.examples.values()
        ]
        run_examples(example for _, example in self.examples)
        for name, example in self.examples:
            with blame(name):
                example.check()

    @property
    def lacks(self) -> set[str]:
        """What some examples needed and did not find: Java, PyTorch."""
        return {example.run.skipped for _, example in self.examples} - {""}

    @cached_property
    def styles(self) -> Styles:
        """The style sheets, read when a page first needs them."""
        return Styles()

    def translator(self, language: str) -> Translator:
        """Return the translator for the theme's own few words."""
        return translator(language)

    def follow_menu(self, language: str, names: list[str]) -> None:
        """Take note of the order in which a language's lessons are read."""
        self.order[language] = [self.lessons[name] for name in names]
        self.helper_links = helpers.first_shown(self.order[language])

    def markdown(self, name: str, text: str, url: str) -> str:
        """Return a lesson with its numbers in, and its directives expanded."""
        lesson = self.lessons[name]
        text = lesson.completed(solutions.strip(text))
        if lesson.path.stem == "glossary":
            text = glossary.fill(text, self.docs, lesson.language)
        if lesson.path.stem == "progress":
            text = progress.fill(text, self.order[lesson.language])
        self.sources[name] = text
        root = posixpath.relpath(".", url or ".")
        on_colab = notebook.colab(self.repository, url, lesson)
        shown = [(e.program, e.parts, e.run) for e in lesson.examples.values()]
        text, self.pieces[name] = self.earlier.once(
            ("directives", name),
            (text, root, on_colab, shown, self.earlier.sources),
            partial(
                render.expand, text, lesson, root, on_colab, self.helper_links
            ),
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
        if notebook.has_code(lesson):
            path = folder / f"{lesson.path.stem}.ipynb"
            folder.mkdir(parents=True, exist_ok=True)
            text = self.earlier.once(
                ("notebook", name),
                (source, html, self.pieces[name], site, self.earlier.sources),
                lambda: notebook.read(source, lesson, site).as_file(),
            )
            path.write_text(text, encoding="utf-8")
            if lesson.path.stem == "lab":
                html = lab.page(source, lesson, html, jupyter)
            on_colab = notebook.colab(self.repository, url, lesson)
            html = notebook.offer(html, lesson, on_colab)
        html = render.restore(html, self.pieces[name])
        return slides.sections(html) if lesson.is_deck else html

    def book(self, name: str, url: str) -> str:
        """Return the book's HTML, once every lesson has its own."""
        language = self.lessons[name].language
        places, chapters = list(binding.places(self.menu)), []
        for place in places:
            lesson = f"{language}/{place.name}.md"
            given = self.plain[lesson], place, places, url, language
            inputs = given, self.earlier.sources, chapter.layout()
            read = partial(chapter.read, *given)
            chapters.append(self.earlier.once(("book", lesson), inputs, read))
        return binding.bind(self.plain[name], chapters, language)

    def index(self, name: str, html: str, url: str) -> None:
        """Add a page to its language's search index."""
        self.sections[self.lessons[name].language] += search.sections(
            html, url
        )

    def typeset(self, html: str) -> str:
        """Return a page with its formulas set, and their fonts inside."""
        html = breaks.guarded(first_screen.marked(html))
        html = output.mended(maths.typeset(html))
        return html.replace("<style>", f"<style>{fonts.faces(html)}", 1)

    def styled(self, html: str) -> str:
        """Return a typeset page with its styles inside."""
        return html.replace("<style>", f"<style>{self.styles.sheet(html)}", 1)

    def start_assets(self, site: Path) -> None:
        """Write the scripts and Python beside the pages, on another core."""
        pool = ThreadPoolExecutor(1)
        jobs = (publish.publish, pyodide.publish)
        self.copying = [pool.submit(job, site) for job in jobs]
        pool.shutdown(wait=False)

    def publish(self, site: Path) -> None:
        """Add what follows from all the pages."""
        for job in self.copying:
            job.result()
        search.publish(site, self.sections, self.docs)
        for language, lessons in self.order.items():
            folder = site / language  # the default one is at the root
            progress.publish(folder if folder.is_dir() else site, lessons)
        if not self.earlier.serving:  # where a kept copy would hide an edit
            offline.publish(site)
