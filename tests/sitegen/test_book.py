"""The book holds the whole course, and every reference in it is true."""

import re
from collections import Counter
from itertools import pairwise

import pytest

from sitegen.pages import exercises
from tests.support.built import parsed


@pytest.fixture(scope="module", params=["", "en"])
def folder(site, request):
    return site / request.param


@pytest.fixture(scope="module")
def book(site, folder):
    return parsed(site)[folder / "book" / "index.html"]


@pytest.fixture(scope="module")
def lessons(site, folder, book):
    """Each chapter's page on the site, by name."""
    names = [one["id"] for one in book.select(".chapter:not(.answers)")]
    return {
        name: parsed(site)[folder / name.replace("index", "") / "index.html"]
        for name in names
    }


@pytest.fixture(scope="module")
def by_id(book):
    return {element["id"]: element for element in book(id=True)}


def words(element):
    return "".join(element.text.split())


def test_the_chapters_follow_the_menu(lessons):
    menu = lessons["index"].select(".md-nav--primary a.md-nav__link")
    names = [a["href"].strip("/") for a in menu if a["href"][-1] == "/"]
    about_the_site = {".", "progress", "teaching", "licences"}
    assert list(lessons)[1:] == [n for n in names if n not in about_the_site]


def test_ids_are_unique_and_links_to_lessons_stay_inside(folder, lessons):
    html = (folder / "book" / "index.html").read_text(encoding="utf-8")
    ids = Counter(re.findall(r' id="(.*?)"', html))
    assert ids.most_common(1)[0][1] == 1, ids.most_common(3)
    assert set(re.findall(r'href="#(.*?)"', html)) <= ids.keys()
    assert not set(re.findall(r'href="\.\./([\w-]+)/"', html)) & {*lessons}


def test_it_has_every_section_listing_and_task(lessons, by_id):
    for name, page in lessons.items():
        for heading in page.article.select("h2:not(.on-site), h3"):
            title = re.sub(r"^\d\.|#$", "", words(heading))
            assert words(by_id[f"{name}--{heading['id']}"]).endswith(title)
        asked = ".exercise, .quiz, .question:not(.on-site), .spoiler"
        if name != "lab":  # whose page is a notebook
            tasks = by_id[name](class_="task")
            assert len(tasks) == len(page.article.select(asked)), name
        printed = words(by_id[name]) + words(by_id["answers"])
        for part in page.select("[data-example] > :is(.highlight, .output)"):
            assert words(part) in printed, name


def test_a_reference_gives_the_number_of_its_target(book, by_id):
    links = book("a", attrs={"data-at": re.compile("§")})
    assert links
    for link in links:
        target = by_id[link["href"][1:]]
        if target.name not in ("h2", "h3"):
            target = target.find_previous(["h2", "h3"])
        assert f"§{target.text.split()[0]}" == link["data-at"]


def test_each_task_and_its_answer_lead_to_each_other(book, by_id):
    tasks = book(class_="task")
    # Without page numbers, a reader finds an answer by its number alone.
    labels = [answer.b.text for answer in book(class_="solved-task")]
    assert labels == [task.select_one(".folio").text for task in tasks]
    numbers = [[*map(int, re.findall(r"\d+", label))] for label in labels]
    assert numbers and all(a < b for a, b in pairwise(numbers))
    for task in tasks:
        answer = by_id[task.a["href"][1:]]
        assert answer.a["href"] == f"#{task['id']}"
        assert len(words(answer)) > len(words(answer.b)) + 5


def test_the_answers_are_the_lessons_own(folder, lessons, by_id):
    language = "en" if folder.name == "en" else "ko"
    for name, page in lessons.items():
        for element in page.article(class_=["exercise", "quiz"]):
            key = f"{name}--{element['id']}"
            task, answer = by_id[key], by_id[f"{key}--answer"]
            if element.name == "div":
                given = exercises.context(element["data-exercise"], language)
                assert words(task.pre) == "".join(given["starter"].split())
                assert words(answer.pre) == "".join(given["solution"].split())
                continue
            right = element.find(attrs={"data-right": True})
            shown = answer.find(class_="right")
            assert words(right.find(class_="why")) in words(shown.parent)
            if right.label:
                chosen = task("li")["abcdefg".index(shown.text[1])]
                assert words(chosen) == words(right.label)
            else:
                given = words(right.find(class_="given"))
                unit = element["data-unit"].replace(" ", "")
                assert words(shown) == given + unit


def test_nothing_in_it_runs_folds_or_is_searched(folder, book):
    live = "button, input, textarea, details, [data-copy], .stage, .on-site"
    assert book.article.select(live) == []
    assert book("script", src=True) == []
    assert not book.select("a[href='book.pdf']"), "there is no PDF yet"
    for index in folder.glob("search/*"):
        assert '"book/' not in index.read_text("utf-8").replace("en/", "")
