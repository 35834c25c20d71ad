"""Turn a lesson's HTML into a chapter, in which nothing moves or folds."""

import posixpath
import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile
from typing import Any
from urllib.parse import urljoin, urlsplit

from bs4 import BeautifulSoup, Tag

from sitegen.assets import maths
from sitegen.pages import breaks
from sitegen.pages.book import tasks
from sitegen.pages.render import TEMPLATES
from snippets.locale import translator

# Most of a lesson's markup, which is not worth parsing.
WHOLE = re.compile(r'<details class="whole".*?</details>', re.S)
BULK = re.compile(rf"<svg.*?</svg>|{maths.FORMULA.pattern}", re.S)
CODE = re.compile(r"<pre><code>(.*?)</code></pre>", re.S)
OWN_NUMBER = re.compile(r"(<h2[^>]*>)\d+\. ")  # the book gives it another
ASIDE = re.compile(r"<!--(\d+)-->")
SITE_ONLY = {
    "on-site",
    "headerlink",
    "start",
    "run-elsewhere",
    "run-bar",
    "terminal",
    "screen",
}
LONG = 22  # the lines from which a listing may run over a page's end


@dataclass(frozen=True)
class Place:
    """Where a lesson is on the site, and in the book."""

    name: str
    url: str
    number: str  # none for the introduction, and a letter for an appendix
    part: str


@dataclass
class Heading:
    """A chapter or a section, as the contents and references name it."""

    level: int
    id: str
    number: str
    title: str


@dataclass
class Chapter:
    """A lesson as the book has it."""

    place: Place
    html: str
    answers: str
    headings: list[Heading]
    numbers: dict[str, str]  # of the section that holds each id


def macros(language: str, hidden: bool) -> Any:
    """Return the macros of book.html, with solutions `hidden` or not."""
    values = {"_": translator(language), "hidden": hidden}
    return TEMPLATES.get_template("book.html").make_module(values)


def without_programs(html: str) -> str:
    """Return the book's own pages with no program behind their figure."""
    example = r'<div class="example figure"[^>]*>'
    return re.sub(example, "<div>", WHOLE.sub("", html))


def fragment(html: str) -> BeautifulSoup:
    """Return HTML parsed."""
    return BeautifulSoup(html, "html.parser")


def having(page: Tag, *classes: str) -> list[Tag]:
    """Return the elements of any of some classes, faster than `select`."""
    return [
        element
        for element in page.descendants
        if isinstance(element, Tag)
        and not set(classes).isdisjoint(element.get("class") or ())
    ]


def anchor(lesson: str, name: str) -> str:
    """Return the id in the book of an id in a lesson, or of the lesson."""
    return f"{lesson}--{name}" if name else lesson


def relink(
    page: Tag, place: Place, places: tuple[Place, ...], book: str
) -> None:
    """Make ids unique, and lead links into the book or else to the site."""
    names = {urljoin("/", other.url): other.name for other in places}
    for element in page.find_all(id=True):
        element["id"] = anchor(place.name, str(element["id"]))
    for link in page.find_all("a", href=True):
        to = urlsplit(urljoin(f"/{place.url}", str(link["href"])))
        if to.scheme:
            continue
        is_live = to.query or "away" in link.get_attribute_list("class")
        if to.path in names and not is_live:
            link.attrs = {"href": f"#{anchor(names[to.path], to.fragment)}"}
        else:
            path = posixpath.relpath(to.path, f"/{book}")
            path += "/" if to.path.endswith("/") else ""
            link["href"] = to._replace(path=path).geturl()
            link["class"] = "away"


def drop_the_site(page: Tag) -> None:
    """Remove what works only there. A heading takes its section with it."""
    for element in having(page, *SITE_ONLY):
        if element.name == "h2":
            rest = element.find_next_siblings()
            for other in takewhile(lambda tag: tag.name != "h2", rest):
                other.extract()
        element.extract()


def in_blocks(code: re.Match[str]) -> str:
    """Return a listing cut at its blank lines, where a page may end."""
    parts = re.split(r"\n\n+", code[1].strip("\n"))
    blocks = "".join(f'<span class="block">{part}\n</span>' for part in parts)
    return f"<pre><code>{blocks}</code></pre>"


def flatten(page: Tag) -> None:
    """Make listings of the examples, and lay tabs one below another."""
    for example in having(page, "example", "command"):
        if "figure" in example["class"]:
            example.unwrap()
        elif example.has_attr("data-copy"):
            long = example.text.strip().count("\n") >= LONG
            kinds = ["listing", "long" * long]
            kinds += [name for name in example["class"] if name == "fails"]
            example.attrs = {"class": " ".join(filter(None, kinds))}
    for tabs in having(page, "tabbed-set"):
        labels = tabs.select(".tabbed-labels > label")
        blocks = tabs.select(".tabbed-block")
        tabs.clear()
        for label, block in zip(labels, blocks, strict=True):
            label.name, label.attrs = "p", {"class": "tab-name"}
            tabs.extend([label, *block.contents])
        tabs.unwrap()


def unfold(page: Tag) -> None:
    """Turn each folded note into a box."""
    for fold in page.find_all("details"):
        fold.name, fold.attrs = "div", {"class": "aside"}
        for title in fold.find_all("summary", recursive=False):
            title.name, title.attrs = "p", {"class": "aside-title"}


def gather_terms(page: BeautifulSoup) -> None:
    """Wrap each entry of the glossary, and each run of them, for columns."""
    for term in having(page, "term"):
        run = term.find_previous_sibling()
        if not run or run.name != "div":
            run = page.new_tag("div", attrs={"class": "terms"})
            term.insert_before(run)
        entry = page.new_tag("div")
        entry.extend([term, *term.find_next_siblings(limit=2)])
        run.append(entry)


def number_figures(page: Tag, place: Place, show: Any) -> None:
    """Number the figures. A live one that repeats a still is only named."""
    drawn: dict[str, str] = {}  # the number, by program
    for figure in page.find_all("figure"):
        program = str(figure.select("[data-copy]")[0]["data-copy"])
        kept = {"id": figure["id"]} if figure.has_attr("id") else {}
        live = f"#{kept['id']}" if "widget" in figure["class"] else ""
        if live and program in drawn:
            figure.replace_with(fragment(show.moves(drawn[program], live)))
            continue
        number = drawn[program] = f"{place.number}.{len(drawn) + 1}"
        figure.attrs = {"class": "plot", **kept}
        caption = figure.select("figcaption p")[0]
        if place.number:
            caption.insert(0, fragment(show.figure(number)))
        if live:
            caption.append(fragment(show.live(live)))


def number_sections(page: Tag, place: Place, show: Any) -> list[Heading]:
    """Number the headings, and return them."""
    headings, counts = [], [0, 0]
    for element in page.find_all(["h1", "h2", "h3"]):
        if "term" in (element.get("class") or ()):
            continue
        level = int(element.name[1])
        if level > 1:
            counts = [counts[0] + 1, 0] if level == 2 else counts
            counts[1] += level == 3
        steps = [place.number, *map(str, counts[: level - 1])]
        number = ".".join(steps) if place.number else ""
        title = element.decode_contents().strip()
        headings.append(Heading(level, str(element["id"]), number, title))
        element.insert(0, fragment(show.number(headings[-1])))
    return headings


def locate(page: Tag, headings: list[Heading]) -> dict[str, str]:
    """Return the number of the section in which each id lies."""
    own, number, found = {h.id: h.number for h in headings}, "", {}
    for element in page.find_all(id=True):
        name = str(element["id"])
        number = found[name] = own.get(name, number)
    return found


def take_answers(page: Tag, place: Place, show: Any) -> str:
    """Number the tasks in one sequence, and return their answers."""
    answers = ""
    for count, element in enumerate(having(page, *tasks.READERS), 1):
        task = tasks.read(element)
        task.number = f"{place.number}.{count}"
        task.id = str(element.get("id", anchor(place.name, f"task-{count}")))
        element.replace_with(fragment(show.asked(task)))
        answers += str(show.answered(task))
    return answers


@lru_cache(128)
def read(
    html: str,
    place: Place,
    places: tuple[Place, ...],
    book: str,
    language: str,
    hidden: bool,
) -> Chapter:
    """Return a lesson as a chapter of the book whose address is `book`."""
    show, bulk = macros(language, hidden), list[str]()

    def set_aside(match: re.Match[str]) -> str:
        bulk.append(match[0])
        return f"<!--{len(bulk) - 1}-->"

    html = OWN_NUMBER.sub(r"\1", WHOLE.sub("", html))
    html = CODE.sub(in_blocks, breaks.without_bad_breaks(html))
    page = fragment(BULK.sub(set_aside, html))
    # These are all the lesson's own formulas, so they are typeset only once.
    bulk = maths.typeset("\0".join(bulk)).split("\0")

    def restored(text: str) -> str:
        return ASIDE.sub(lambda token: bulk[int(token[1])], text)

    drop_the_site(page)
    number_figures(page, place, show)
    relink(page, place, places, book)
    flatten(page)
    answers = take_answers(page, place, show)
    unfold(page)
    gather_terms(page)
    headings = number_sections(page, place, show)
    for heading in headings:
        heading.title = restored(heading.title)
    numbers = {place.name: place.number} | locate(page, headings)
    text = restored(str(page))
    return Chapter(place, text, restored(answers), headings, numbers)
