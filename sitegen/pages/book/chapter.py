"""Turn a lesson's HTML into a chapter, in which nothing moves or folds."""

import posixpath
import re
from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import urljoin, urlsplit

from selectolax.lexbor import LexborNode

from sitegen.pages import solutions
from sitegen.pages.render import TEMPLATES
from sitegen.pages.tree import inside, parsed, remove, replace
from snippets.locale import translator

PROGRAM = re.compile(
    r'<details class="whole".*?</details>| data-copy=".*?"', re.S
)
OWN_NUMBER = re.compile(r"(<h2[^>]*>)\d+\. ")  # the book gives it another
TERM = re.compile(r'<h3 class="term".*?"term-notes".*?</p>\s*', re.S)
SITE_SECTION = re.compile(r'<h2 class="on-site".*?(?=<h2|\Z)', re.S)
SITE_ONLY = ".on-site, .headerlink, .start, .run-bar, .screen, [name^=__tab]"
TASKS = ".exercise, .quiz, .question, .spoiler"


class Place(NamedTuple):
    """Where a lesson is on the site, and in the book."""

    name: str
    url: str
    number: str  # none for the introduction, and a letter for an appendix
    part: str


class Chapter(NamedTuple):
    """A lesson as the book has it."""

    place: Place
    title: str
    sections: dict[str, str]  # their titles, by id
    html: str
    answers: str
    numbers: dict[str, str]  # of the section that holds each id


def macros(language: str) -> Any:
    """Return the macros of book.html, which lay out the book's parts."""
    values = {"_": translator(language), "hidden": solutions.are_hidden()}
    return TEMPLATES.get_template("book.html").make_module(values)


def anchor(lesson: str, name: str) -> str:
    """Return the id in the book of an id in a lesson, or of the lesson."""
    return f"{lesson}--{name}" if name else lesson


def relink(
    page: LexborNode, place: Place, places: tuple[Place, ...], book: str
) -> None:
    """Make ids unique, and lead links into the book or else to the site."""
    names = {urljoin("/", other.url): other.name for other in places}
    for element in page.css("[id]:not(svg *)"):  # theirs are unique already
        element.attrs["id"] = anchor(place.name, element.id or "")
    for link in page.css("a[href]"):
        to = urlsplit(urljoin(f"/{place.url}", link.attrs["href"] or ""))
        is_live = to.query or link.css_matches(".away")
        if to.path in names and not is_live and not to.scheme:
            target = anchor(names[to.path], to.fragment)
            replace(link, f'<a href="#{target}">{inside(link)}</a>')
        elif not to.scheme:
            path = posixpath.relpath(to.path, f"/{book}")
            path += "/" if to.path.endswith("/") else ""
            link.attrs["href"] = to._replace(path=path).geturl()
            link.attrs["class"] = "away"


def unfold(page: LexborNode) -> None:
    """Turn each folded note into a box, and lay tabs one below another."""
    while tabs := page.css_first(".tabbed-set"):
        pairs = zip(tabs.css("label"), tabs.css(".tabbed-block"), strict=True)
        replace(tabs, "".join(f"{a.html}{inside(b)}" for a, b in pairs))
    while title := page.css_first("summary, label"):
        replace(title, f'<p class="aside-title">{inside(title)}</p>')
    while fold := page.css_first("details"):
        replace(fold, f'<div class="aside">{inside(fold)}</div>')


def number_figures(page: LexborNode, place: Place, show: Any) -> None:
    """Number the figures, and show a live one's still picture."""
    for count, figure in enumerate(page.css("figure"), 1):
        caption = figure.css("figcaption p")[0]
        name = show.figure(f"{place.number}.{count}") if place.number else ""
        link = show.live(figure.id) if figure.id else ""
        caption.inner_html = f"{name}{inside(caption)}{link}"
        if figure.id:  # with none of the attributes that would start it
            still = f'<figure class="plot" id="{figure.id}">'
            replace(figure, f"{still}{inside(figure)}</figure>")


def take_answers(page: LexborNode, place: Place, show: Any) -> str:
    """Number the tasks in one sequence, and return their answers."""
    answers: list[str] = []
    while task := page.css_first(TASKS):
        count = len(answers) + 1
        name = task.id or anchor(place.name, f"task-{count}")
        number = f"{place.number}.{count}"
        answers.append(str(show.answer(task, name, number)))
        replace(task, str(show.task(task, name, number)))
    return "".join(answers)


def number_sections(page: LexborNode, place: Place) -> dict[str, str]:
    """Return the number of the section that holds each id."""
    numbers, number = {place.name: place.number}, place.number
    section = subsection = 0
    subheadings = page.css("h3:not(.term)")
    for element in page.css("[id]"):
        if place.number and element.tag == "h2":
            section, subsection = section + 1, 0
            number = f"{place.number}.{section}"
        elif place.number and element in subheadings:
            subsection += 1
            number = f"{place.number}.{section}.{subsection}"
        numbers[element.id or ""] = number
    return numbers


@lru_cache(128)
def read(
    html: str,
    place: Place,
    places: tuple[Place, ...],
    book: str,
    language: str,
) -> Chapter:
    """Return a lesson as a chapter of the book whose address is `book`."""
    show = macros(language)
    html = OWN_NUMBER.sub(r"\1", SITE_SECTION.sub("", PROGRAM.sub("", html)))
    page = parsed(TERM.sub(r'<div class="term-entry">\g<0></div>', html))
    remove(page, SITE_ONLY)
    number_figures(page, place, show)
    relink(page, place, places, book)
    answers = take_answers(page, place, show)
    unfold(page)
    title = page.css("h1")[0].text()
    sections = {str(h2.id): inside(h2) for h2 in page.css("h2")}
    numbers = number_sections(page, place)
    for heading in page.css("h1, h2, h3:not(.term)") if place.number else []:
        number = show.heading_number(numbers[heading.id or ""])
        heading.inner_html = f"{number}{inside(heading)}"
    return Chapter(place, title, sections, inside(page), answers, numbers)
