"""The learner's work: marked, listed, saved, loaded, and never lost."""

import json
import re

import pytest
from playwright.sync_api import expect

from sitegen.pages.lesson import Directive, parse
from tests.support.paths import ROOT, page_names, page_source
from tests.support.running import code_in

PREFIX = "linreg-course:v1:"
FIRST_RELEASE = json.loads(
    (ROOT / "tests/support/first-release-storage.json").read_bytes()
)


def directives(name):
    blocks = parse(page_source("en", name))
    return [block for block in blocks if isinstance(block, Directive)]


def with_storage(page, stored, path="en/progress/"):
    page.goto("en/progress/")
    page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    page.goto(path, wait_until="networkidle")


def as_stored(entries):
    return {PREFIX + key: json.dumps(work) for key, work in entries.items()}


def storage(page):
    found = page.evaluate("({...localStorage})")
    return {
        key.removeprefix(PREFIX): json.loads(value)
        for key, value in found.items()
        if key.startswith(PREFIX) and "learner:" not in key
    }


def file_of(entries, **fields):
    whole = {"format": "linreg-course", "version": 1, "entries": entries}
    return json.dumps(whole | fields)


def load(page, text):
    status = page.locator(".work-file [role=status]")
    status.evaluate("status => status.textContent = ''")
    file = {"name": "a.json", "mimeType": "", "buffer": text.encode()}
    page.locator("[type=file]").set_input_files(file)
    expect(status).not_to_be_empty()
    return status.inner_text()


def test_all_that_the_first_release_stored_opens(page):
    with_storage(page, FIRST_RELEASE)
    text = page.locator("article").text_content()
    for work in map(json.loads, FIRST_RELEASE.values()):
        assert all(c in text for c in [work["code"], *work.get("aside", [])])
    assert page.locator(".stored-code :is(b, pre:visible)").count() == 0
    opened = set()
    for name in page_names("en"):
        own = {f"{PREFIX}{d.kind}:{d.name}": d for d in directives(name)}
        if "/" in name or not own.keys() & FIRST_RELEASE.keys():
            continue
        page.goto(f"en/{name.removesuffix('.md')}/")
        for key in own.keys() & FIRST_RELEASE.keys():
            kind, code = own[key].kind, json.loads(FIRST_RELEASE[key])["code"]
            root = page.locator(
                f'[data-{kind}="{own[key].name}"]:has(.run-bar)'
            )
            if root.count():
                expect(root.first).to_contain_text(code.strip())
                assert code_in(root.first) == code
                opened.add(key)
    assert {key for key in FIRST_RELEASE if ":exercise:" in key} < opened


def test_the_menu_and_the_home_page_say_what_is_done_and_what_is_next(page):
    tasks = [
        f"{d.kind}:{d.name}"
        for d in directives("hypothesis.md")
        if d.kind in ("exercise", "quiz")
    ]
    solved = {task: {"solved": True} for task in tasks}
    with_storage(page, as_stored(dict([*solved.items()][1:])), "en/")
    button = page.locator(".md-button--primary")
    expect(button).to_have_text("Continue: The hypothesis")
    menu = page.locator(".md-nav--primary a[href$='hypothesis/']")
    expect(menu).to_contain_text(f"{len(tasks) - 1}/{len(tasks)}")
    with_storage(page, as_stored(solved), "en/")
    expect(menu).to_contain_text("✓")
    expect(page.locator(".route a[href$='hypothesis/']")).to_contain_text("✓")
    button.click()
    assert page.url.endswith("/en/cost/")
    page.goto("progress/")
    expect(page.locator("[data-task]:has(.done)")).to_have_count(len(tasks))


def test_a_saved_file_merges_into_another_browser_without_loss(page):
    there = {
        "exercise:cost": {"code": "right", "solved": True, "aside": ["old"]},
        "exercise:both": {"passed": "theirs", "solved": True},
        "exercise:predict": {"code": "theirs"},
        "example:gone": {"code": "<img src=x onerror=alert(1)> 한글"},
        "quiz:one": {"answer": "2", "solved": True},
    }
    here = {
        "exercise:cost": {"code": "wrong", "aside": ["old", "older"]},
        "exercise:predict": {"code": "mine"},
        "exercise:both": {"passed": "mine", "solved": True},
        "quiz:one": {"answer": "0"},
    }
    with_storage(page, as_stored(there))
    page.get_by_label("Your name").fill("김하나")
    with page.expect_download() as saving:
        page.locator("button.save-work").click()
    text = saving.value.path().read_text(encoding="utf-8")
    assert json.loads(text)["name"] == "김하나"
    page.evaluate("localStorage.clear()")
    with_storage(page, as_stored(here))
    for saved in (text, "\ufeff" + text.replace("\n", "\r\n")):
        assert load(page, saved).startswith("Loaded")
        assert storage(page) == {
            "exercise:cost": {
                "code": "right",
                "solved": True,
                "aside": ["wrong", "old", "older"],
            },
            "exercise:predict": {"code": "mine", "aside": ["theirs"]},
            "exercise:both": {
                "passed": "mine",
                "solved": True,
                "aside": ["theirs"],
            },
            "example:gone": there["example:gone"] | {"aside": []},
            "quiz:one": {"answer": "2", "solved": True, "aside": []},
        }
    expect(page.locator(".stored-code")).to_contain_text("<img src=x")
    assert not page.workers


GOOD = {"exercise:cost": {"code": "new"}}
REFUSED = {
    "cut short": (file_of(GOOD)[:-3], "damaged"),
    "a bad entry": (file_of(GOOD | {"exercise:a": {"code": 3}}), "damaged"),
    "a bad aside": (file_of(GOOD | {"quiz:a": {"aside": [1]}}), "damaged"),
    "a bad pass": (file_of({"exercise:a": {"passed": 3}}), "damaged"),
    "a list": (file_of([]), "damaged"),
    "a notebook": ('{"cells": []}', "not saved from this page"),
    "newer": (file_of(GOOD, version=2), "newer edition"),
    "too much": (file_of(GOOD | {"example:a": {"code": "x" * 2**23}}), "full"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_file_is_refused_whole(page, case):
    here = {"exercise:cost": {"code": "mine"}}
    with_storage(page, as_stored(here))
    text, cause = REFUSED[case]
    assert cause in load(page, text)
    assert storage(page) == here


def test_work_travels_as_text_with_that_of_lessons_left_out(page):
    page.context.grant_permissions(["clipboard-read"])
    work = {
        "exercise:predict": {"passed": "ok", "solved": True, "aside": []},
        "exercise:left_out": {"code": "한글 <b>", "aside": []},
        "quiz:left_out": {"answer": "1", "solved": True, "aside": []},
    }
    last = {"linreg-course:last-solved": "quiz:left_out"}
    with_storage(page, as_stored(work) | last)
    expect(page.locator(".tasks .next")).to_have_count(1)
    expect(page.locator(".stored-code code")).to_have_text(
        ["exercise:left_out", "한글 <b>", "exercise:predict", "ok"]
    )
    status = page.locator(".work-file [role=status]")
    page.click(".copy-work")
    expect(status).to_contain_text("Copied")
    text = page.evaluate("navigator.clipboard.readText()")
    assert json.loads(text)["version"] == 1
    page.evaluate("localStorage.clear()")
    for pasted, outcome in [(text[:-9], "cut short"), (text, "Loaded")]:
        page.fill(".work-file textarea", pasted)
        page.click(".paste-work")
        expect(status).to_contain_text(outcome)
    assert storage(page) == work


def test_no_empty_file_is_saved(page):
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', "
        "{ get() { throw new DOMException('', 'SecurityError'); } })"
    )
    downloads = []
    page.on("download", lambda download: downloads.append(download))
    page.goto("en/progress/", wait_until="networkidle")
    page.click(".save-work")
    status = page.locator(".work-file [role=status]")
    expect(status).to_contain_text("nothing was saved")
    assert downloads == []


def test_a_link_shows_one_assignment_and_what_is_left(page):
    odd = '"]<img/src=x>'
    path = f"en/progress/?only=cost,predict,{odd},cost"
    with_storage(page, as_stored({"exercise:cost": {"solved": True}}), path)
    status = page.locator(".assignment [role=status]")
    expect(status).to_have_text("This assignment: 1 of 2 solved.")
    expect(page.locator("[data-task]")).to_have_text(
        ["Exercise cost ✓ Solved", "Exercise predict To do"],
        use_inner_text=True,
    )
    expect(page.locator(".assignment li").last).to_contain_text(
        f"{odd} is not an exercise"
    )
    assert page.locator("article img").count() == 0
    page.click("a.language")
    expect(status).to_have_text("이번 과제: 2개 중 1개를 풀었습니다.")
    page.locator("[data-task]").last.click()
    assert page.url.endswith("/hypothesis/#exercise-predict")


def test_continue_follows_what_was_solved_last(page):
    def choose(lesson, option):
        page.goto(f"en/{lesson}/", wait_until="networkidle")
        quiz = page.locator(".quiz:has([type=radio])").first
        quiz.locator(f"{option} input").first.check()
        quiz.get_by_role("button").click()
        page.goto("en/")
        return expect(page.locator(".md-button--primary"))

    early = re.compile("/hypothesis/$")
    late = re.compile("/cost/$")
    choose("hypothesis", "[data-right]").to_have_attribute("href", early)
    wrong = ".option:not([data-right])"
    choose("cost", wrong).to_contain_text("Continue: The hypothesis")
    choose("cost", "[data-right]").to_have_attribute("href", late)
    choose("hypothesis", "[data-right]").to_contain_text("Continue: The hyp")
