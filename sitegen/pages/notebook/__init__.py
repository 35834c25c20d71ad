"""Offer a lesson as a notebook, to download or to open in Colab."""

import re
import textwrap
from html import escape

from sitegen.pages import jupyter_markdown
from sitegen.pages.lesson import DIRECTIVE, Lesson, directive, parse
from sitegen.pages.notebook import opening
from sitegen.pages.notebook.cells import Notebook, as_prose
from snippets.locale import translator

BRANCH = "notebooks"  # where .github/publish-notebooks puts them
GITHUB = re.compile(r"https://github\.com/([^/]+/[^/]+?)(?:\.git)?/?")
ANSWER = re.compile(
    r'^( *)\?{3}[^"\n]* (?:spoiler|answer)\b.*\n(?:\1 {4}.*\n|\n)*', re.M
)


def has_code(lesson: Lesson) -> bool:
    """Return whether a page has Python to work through, and so a notebook.

    A single listing needs none: it has a button to copy it.
    """
    cells = [d for d in lesson.directives if d.kind in ("example", "exercise")]
    shown = [d.name for d in cells if d.kind == "example"]
    scripts = [name for name in shown if not lesson.examples[name].is_command]
    return bool(scripts) and len(cells) > 1 and not lesson.is_deck


def colab(repository: str, url: str, lesson: Lesson) -> str:
    """Return where Colab opens a page's notebook, if that is on GitHub."""
    if not (match := GITHUB.fullmatch(repository)):
        return ""
    path = f"{match[1]}/blob/{BRANCH}/{url}{lesson.path.stem}.ipynb"
    return f"https://colab.research.google.com/github/{path}"


def with_answers_as_prose(text: str, lesson: Lesson) -> str:
    """Return a lesson whose folded answers hold no cell, and so stay shut."""

    def quote(match: re.Match[str]) -> str:
        found = directive(match)
        if not found.example:
            return match[0]
        example = lesson.examples[found.example]
        prose = as_prose(example, found.options.get("alt", ""))
        return textwrap.indent(prose, found.indent)

    return ANSWER.sub(lambda box: DIRECTIVE.sub(quote, box[0]), text + "\n")


def read(text: str, lesson: Lesson, site: str) -> Notebook:
    """Return a lesson as a notebook. Its links lead to `site`, if given."""
    _, book = translator(lesson.language), Notebook(lesson, site)
    text = with_answers_as_prose(lesson.fill(text), lesson)
    first, *blocks = parse(jupyter_markdown.flatten(text))
    lead, *section = str(first).partition("\n## ")
    book.add_prose(f"{lead}\n{opening.needs(lesson)}")
    if data := opening.data(lesson):
        book.add_code(data, title=_("Save the data beside this notebook"))
    for block in ["".join(section), *blocks]:
        book.add(block)
    return book


def offer(html: str, lesson: Lesson, on_colab: str) -> str:
    """Return a page with links to its notebook, below the opening lines."""
    _ = translator(lesson.language)
    label = _("Download as a Jupyter notebook")
    links = f'<a download href="{lesson.path.stem}.ipynb">{label}</a>'
    if on_colab:
        links += f' · <a href="{escape(on_colab)}">{_("Open in Colab")}</a>'
    line = f'</p><p class="notebook" data-search-exclude>{links}</p>'
    return html.replace("</p>", line, 1)
