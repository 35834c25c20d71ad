"""Turn a lesson's directives into HTML."""

import re
from html import unescape
from textwrap import indent
from typing import Any

import jinja2
from markupsafe import Markup

from sitegen.assets import svg
from sitegen.pages import exercises, helpers, quiz, slides, widgets
from sitegen.pages.lesson import Directive, Lesson, parse
from sitegen.pages.listing import highlight
from sitegen.pages.notebook import has_code
from sitegen.tools import SITEGEN, CourseError
from snippets.locale import translator

SLOTS = ("caption", "task", "hint")  # the options that hold Markdown
PROSE = re.compile(r"<markdown>(.*?)</markdown>", re.S)
SIGNATURE = re.compile(r'^def (.*?):\n +"""(.*?)"""', re.M | re.S)
PIECE = re.compile(r"<p>piece(\d+)ofhtml</p>")


def prose(text: str) -> Markup:
    """Mark text in a template as Markdown, for `expand` to take out."""
    return Markup("<markdown>{}</markdown>").format(text)


TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(SITEGEN / "pages" / "templates"),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
    undefined=jinja2.StrictUndefined,
)
TEMPLATES.filters["highlight"] = highlight
TEMPLATES.filters["prose"] = prose
TEMPLATES.filters["signatures"] = SIGNATURE.findall
TEMPLATES.globals["excerpt"] = slides.excerpt


def context(
    directive: Directive, lesson: Lesson, links: helpers.Links
) -> dict[str, Any]:
    """Return what a directive's template shows."""
    if directive.kind == "exercise":
        return exercises.context(directive.name, lesson.language)
    if directive.kind == "quiz":
        return {"name": directive.name, "quiz": quiz.read(directive)}
    example = lesson.examples[directive.example]
    alt = directive.options.get("alt", "")
    drawn = [Markup(svg.tidy(figure, alt)) for figure in example.run.figures]
    if bool(drawn) != bool(alt) and not example.run.skipped:
        raise CourseError(
            f"{example.path}: it needs `alt:` if, and only if, it draws."
        )
    values = {"example": example, "figures": drawn, "name": directive.name}
    if directive.kind == "widget":
        values["settings"] = widgets.settings(directive.name, lesson.language)
    elif directive.kind == "example":
        values["shown"] = example.shown(directive.arguments)
        values["helpers"] = helpers.named(directive, lesson, links)
    return values


def expand(
    text: str, lesson: Lesson, root: str, colab: str, links: helpers.Links
) -> tuple[str, list[str]]:
    """Return Markdown with a token for each piece of HTML, and the pieces.

    Captions stay in the Markdown, so MkDocs resolves and checks their links.
    """
    markdown, pieces = "", list[str]()
    for block in parse(lesson.fill(text)):
        if isinstance(block, str):
            markdown += block
            continue
        folder = "slides/" if lesson.is_deck else ""
        html = TEMPLATES.get_template(f"{folder}{block.kind}.html").render(
            context(block, lesson, links),
            **{key: prose(text) for key, text in block.lines if key in SLOTS},
            _=translator(lesson.language),
            directive=block,
            root=root,
            colab=colab,
            notebook=has_code(lesson) and f"{lesson.path.stem}.ipynb",
        )
        for number, piece in enumerate(PROSE.split(html)):
            if number % 2:
                line = unescape(piece)
            else:
                line = f"piece{len(pieces)}ofhtml"
                pieces.append(piece)
            markdown += f"\n{indent(line, block.indent)}\n"
    return markdown, pieces


def restore(html: str, pieces: list[str]) -> str:
    """Return a page's HTML with each token replaced by its piece."""
    return PIECE.sub(lambda token: pieces[int(token[1])], html)
