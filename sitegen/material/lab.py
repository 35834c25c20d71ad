"""Fit what mkdocs-jupyter makes of the lab's notebook into the site."""

import base64
import re
from copy import copy
from html import escape
from importlib.metadata import version
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from selectolax.lexbor import LexborNode

from sitegen.assets import svg
from sitegen.pages import listing, notebook
from sitegen.pages.lesson import Lesson
from sitegen.pages.tree import inside, parsed
from sitegen.tools import cached, digest

SOURCES = [Path(__file__), Path(svg.__file__), Path(listing.__file__)]
FORMULA = re.compile(r"<p>\$\$([^$]+)\$\$</p>|\$([^$<]+)\$")


def as_arithmatex(formula: re.Match[str]) -> str:
    """Return a formula as Arithmatex marks one, for the build to typeset."""
    if formula[1]:
        return rf'<div class="arithmatex">\[{formula[1]}\]</div>'
    return rf'<span class="arithmatex">\({formula[2]}\)</span>'


def drawing(image: LexborNode) -> str:
    """Return a stored figure as inline SVG, which follows dark mode."""
    source = base64.b64decode(
        str(image.attrs["src"]).partition(",")[2]
    ).decode()
    return f"<div>{svg.tidy(source, str(image.attrs['alt']))}</div>"


def cell(element: LexborNode, program: str) -> str:
    """Return a cell without the scripts and wrappers that came with it."""
    if prose := element.css_first(".jp-RenderedMarkdown"):
        for fold in prose.css("details"):
            fold.attrs["class"] = "answer"
        return FORMULA.sub(as_arithmatex, inside(prose))
    prompt = element.css(".jp-InputPrompt")[0].text().strip()
    source = element.css(".clipboard-copy-txt")[0].text()
    html = str(listing.highlight(source))
    if figures := "".join(map(drawing, element.css("img"))):
        title = source.partition("\n")[0].removeprefix("# @title ")
        html = (
            f'<details class="whole" data-search-exclude><summary>{title}'
            f"</summary>{html}</details>"
            f'<div class="panels" data-search-exclude>{figures}</div>'
        )
    for text in element.css(".jp-RenderedText pre"):
        html += f'<pre class="output" tabindex="0">{escape(text.text())}</pre>'
    label = f'<p class="prompt" data-search-exclude>{prompt}</p>'
    # A cell depends on those above it, so the copy button gives all it needs.
    opening = f'<div class="jp-CodeCell" data-copy="{escape(program)}">'
    return f"{opening}{label}{html}</div>"


def rendered(path: Path, page: Any, config: Any) -> str:
    """Return what mkdocs-jupyter makes of a notebook that is not in docs/."""
    stand_in = copy(page)
    stand_in.file = SimpleNamespace(abs_src_path=str(path), src_path="")
    config.plugins["mkdocs-jupyter"].on_pre_page(stand_in, config, files=[])
    stand_in.render(config, [])
    return stand_in.content


def content(
    source: str, lesson: Lesson, ordinary: str, page: Any, config: Any
) -> str:
    """Return the lab's HTML, with the headings of its ordinary rendering.

    Those have the ids that the contents and both languages share.
    """
    book = notebook.read(source, lesson, "../")
    text = book.as_file()

    def make(folder: Path) -> None:
        (path := folder / "lab.ipynb").write_text(text, encoding="utf-8")
        tree = parsed(rendered(path, page, config))
        cells = enumerate(tree.css(".jp-Notebook > .jp-Cell"))
        html = "".join(cell(one, book.programs.get(n, "")) for n, one in cells)
        (folder / "lab.html").write_text(html, encoding="utf-8")

    key = digest(text, version("nbconvert"), *book.programs.values(), *SOURCES)
    html = (cached(f"lab/{key}", make) / "lab.html").read_text("utf-8")
    heading = re.compile(r"<h\d.*?</h\d>", re.S)
    headings = heading.finditer(ordinary)
    html = heading.sub(lambda _: next(headings)[0], html)
    return f'<div class="jp-Notebook">{html}</div>'
