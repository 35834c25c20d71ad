"""Turn a lesson's HTML into a chapter, in which nothing moves or folds."""

import posixpath
import re
from functools import lru_cache
from itertools import takewhile
from typing import Any, NamedTuple
from urllib.parse import urljoin, urlsplit

from bs4 import BeautifulSoup, Tag

from sitegen.pages import solutions
from sitegen.pages.render import TEMPLATES
from snippets.locale import translator

PROGRAM = re.compile(
    r'<details class="whole".*?</details>| data-copy=".*?"', re.S
)
OWN_NUMBER = re.compile(r"(<h2[^>]*>)\d+\. ")  # the book gives it another
TERM = re.compile(r'<h3 class="term".*?"term-notes".*?</p>\s*', re.S)
SITE_ONLY = ["on-site", "headerlink", "start", "run-bar", "screen"]
TASKS = ["exercise", "quiz", "question", "spoiler"]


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


def parsed(html: str) -> BeautifulSoup:
    """Return HTML as a tree."""
    return BeautifulSoup(html, "html.parser")


def anchor(lesson: str, name: str) -> str:
    """Return the id in the book of an id in a lesson, or of the lesson."""
    return f"{lesson}--{name}" if name else lesson


def relink(
    page: Tag, place: Place, places: tuple[Place, ...], book: str
) -> None:
    """Make ids unique, and lead links into the book or else to the site."""
    names = {urljoin("/", other.url): other.name for other in places}
    for element in page.find_all(id=True):
        if not element.find_parent("svg"):  # whose ids are unique already
            element["id"] = anchor(place.name, str(element["id"]))
    for link in page.find_all("a", href=True):
        to = urlsplit(urljoin(f"/{place.url}", str(link["href"])))
        is_live = to.query or "away" in link.get_attribute_list("class")
        if to.path in names and not is_live and not to.scheme:
            link.attrs = {"href": f"#{anchor(names[to.path], to.fragment)}"}
        elif not to.scheme:
            path = posixpath.relpath(to.path, f"/{book}")
            path += "/" if to.path.endswith("/") else ""
            link["href"] = to._replace(path=path).geturl()
            link["class"] = "away"


def remove_site_only(page: Tag) -> None:
    """Remove what works only on the site. A heading takes its section too."""
    for element in page.find_all(class_=SITE_ONLY):
        if element.name == "h2":
            rest = element.find_next_siblings()
            for other in takewhile(lambda tag: tag.name != "h2", rest):
                other.extract()
        element.extract()


def unfold(page: Tag) -> None:
    """Turn each folded note into a box, and lay tabs one below another."""
    for fold in page.find_all("details"):
        fold.name, fold.attrs = "div", {"class": "aside"}
    for tabs in page.find_all(class_="tabbed-set"):
        labels, blocks = tabs.select("label"), tabs.select(".tabbed-block")
        for label, block in zip(labels, blocks, strict=True):
            tabs.insert_before(label, *block.contents)
        tabs.extract()
    for title in page.find_all(["summary", "label"]):
        title.name, title.attrs = "p", {"class": "aside-title"}


def number_figures(page: Tag, place: Place, show: Any) -> None:
    """Number the figures, and show a live one's still picture."""
    for count, figure in enumerate(page.find_all("figure"), 1):
        caption = figure.select("figcaption p")[0]
        if place.number:
            caption.insert(0, parsed(show.figure(f"{place.number}.{count}")))
        if "widget" in figure["class"]:
            caption.append(parsed(show.live(figure["id"])))
            figure.attrs = {"class": "plot", "id": figure["id"]}


def take_answers(page: Tag, place: Place, show: Any) -> str:
    """Number the tasks in one sequence, and return their answers."""
    answers = ""
    for count, task in enumerate(page.find_all(class_=TASKS), 1):
        name = task.get("id", anchor(place.name, f"task-{count}"))
        number = f"{place.number}.{count}"
        answers += str(show.answer(task, name, number))
        task.replace_with(parsed(show.task(task, name, number)))
    return answers


def number_sections(page: Tag, place: Place, show: Any) -> dict[str, str]:
    """Number the headings, and return the section number of every id."""
    numbers, number = {place.name: place.number}, place.number
    section = subsection = 0
    for element in page.find_all(id=True):
        if place.number and element.css.match("h1, h2, h3:not(.term)"):
            if element.name == "h2":
                section, subsection = section + 1, 0
                number = f"{place.number}.{section}"
            elif element.name == "h3":
                subsection += 1
                number = f"{place.number}.{section}.{subsection}"
            element.insert(0, parsed(show.heading_number(number)))
        numbers[str(element["id"])] = number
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
    html = OWN_NUMBER.sub(r"\1", PROGRAM.sub("", html))
    page = parsed(TERM.sub(r'<div class="term-entry">\g<0></div>', html))
    remove_site_only(page)
    number_figures(page, place, show)
    relink(page, place, places, book)
    answers = take_answers(page, place, show)
    unfold(page)
    title = page.select("h1", limit=1)[0].text
    sections = {str(h2["id"]): h2.decode_contents() for h2 in page("h2")}
    numbers = number_sections(page, place, show)
    return Chapter(place, title, sections, str(page), answers, numbers)
