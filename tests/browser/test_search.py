"""The search box. tests/sitegen/test_search.py has the ranking."""

import re

import pytest
from playwright.sync_api import expect

from sitegen.tools import packages

BOX = "input[type=search]"
RESULT = "a.search-result"
STATUS = ".search [role=status]"
INDEX = "**/search_index.json"


def expect_first(page, address):
    first = page.locator(RESULT).first
    expect(first).to_have_attribute("href", address, timeout=20_000)


def test_nothing_loads_before_first_use_and_enter_opens_the_best(page, base):
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto("en/hypothesis/", wait_until="networkidle")
    assert not [url for url in asked if re.search("search|/box-", url)]
    assert not page.workers
    page.keyboard.press("/")
    page.keyboard.type("Expected 2D array")
    expect(page.locator(BOX)).to_have_value("Expected 2D array")
    page.wait_for_function("document.querySelector('.search ol').ariaBusy")
    page.keyboard.press("Enter")  # perhaps before the index is ready
    page.wait_for_url(f"{base}en/troubleshooting/#flat")
    indexes = [url for url in asked if "search_index" in url]
    assert indexes == [f"{base}en/search/search_index.json"]


def test_the_keyboard_walks_the_results_and_escape_goes_back(page, base):
    page.goto("en/troubleshooting/")
    page.focus("a.language")
    page.keyboard.press("/")
    page.keyboard.type("nan")
    results = page.locator(RESULT)
    expect(results.locator("mark").first).to_have_text(
        "nan", ignore_case=True, timeout=20_000
    )
    expect(page.locator(".search ol")).to_have_attribute("aria-busy", "false")
    expect(page.locator(STATUS)).to_have_text(f"Results: {results.count()}")
    for key, target in [
        ("ArrowDown", results.first),
        ("Tab", results.nth(1)),
        ("ArrowUp", results.first),
        ("n", page.locator(BOX)),  # elsewhere, Material's key for "next page"
        ("Escape", page.locator("a.language")),
    ]:
        page.keyboard.press(key)
        expect(target).to_be_focused()
    expect(page.locator(BOX)).to_have_value("nann")
    expect(page.locator(STATUS)).to_be_hidden()


def test_hangul_is_found_while_it_is_being_composed(page, base):
    page.goto("hypothesis/")
    page.click(BOX)
    keyboard = page.context.new_cdp_session(page)
    for stages in ["ㅇ여역", "ㅎ해행", "ㄹ"]:
        for text in stages:
            keyboard.send(
                "Input.imeSetComposition",
                {"text": text, "selectionStart": 1, "selectionEnd": 1},
            )
        if text != "ㄹ":
            keyboard.send("Input.insertText", {"text": text})
    expect(page.locator(BOX)).to_have_value("역행ㄹ")
    expect(page.locator(f"{RESULT}[href$='#singular']")).to_be_visible(
        timeout=20_000
    )
    page.keyboard.press("ArrowDown")  # this one belongs to the input method
    expect(page.locator(BOX)).to_be_focused()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_on_a_phone_it_fills_the_screen_and_gives_way_to_the_section(
    page, base, scheme
):
    page.set_viewport_size({"width": 360, "height": 640})
    page.emulate_media(color_scheme=scheme)
    page.goto("troubleshooting/")
    page.fill(BOX, "Traceback:\n  File 'a.py'\nLinAlgError: Singular matrix")
    expect_first(page, f"{base}troubleshooting/#singular")
    assert page.locator(".search-panel").bounding_box() == {
        "x": 0,
        "y": 48,
        "width": 360,
        "height": 592,
    }
    page.add_script_tag(path=packages() / "node_modules/axe-core/axe.min.js")
    assert page.evaluate("axe.run('.search').then((r) => r.violations)") == []
    page.click(".search-close")
    expect(page.locator(STATUS)).to_be_hidden()
    page.click(BOX)
    page.click(RESULT)
    expect(page.locator(STATUS)).to_be_hidden()
    expect(page.locator("#singular")).to_be_in_viewport()


def test_search_says_that_a_download_failed_and_recovers(page, base):
    page.context.route(INDEX, lambda route: route.abort())
    page.goto("en/hypothesis/?q=singular")
    expect(page.locator(STATUS)).to_contain_text("could not load")
    page.context.unroute(INDEX)
    page.fill(BOX, "singular matrix")
    expect_first(page, f"{base}en/troubleshooting/#singular")
    page.fill(BOX, "xyzzy")
    expect(page.locator(STATUS)).to_contain_text("Nothing found")
    page.problems.clear()


def test_markup_in_the_index_or_the_query_stays_text(page):
    markup = "<img src=x> a < b &amp; c"
    section = {"location": "", "title": markup, "text": markup, "code": ""}
    section |= {"errors": [], "questions": []}
    index = {"sections": [section], "terms": [], "alike": []}
    page.context.route(INDEX, lambda route: route.fulfill(json=index))
    page.goto("en/hypothesis/?q=<img src=x>")
    assert page.text_content(RESULT) == markup * 2
    assert page.locator(".search img").count() == 0


def test_an_error_with_no_entry_is_said_to_have_none(page):
    page.goto("en/troubleshooting/")
    for error, has_entry in {
        "ValueError: substring not found": False,
        "ModuleNotFoundError: No module named 'seaborn'": True,
        "RecursionError: maximum recursion depth exceeded": False,
        "ValueError: Input X contains NaN.": True,
        "ValueError: too many values to unpack (expected 2)": False,
        "ValueError: could not convert string to float: '마포'": True,
        "TypeError: 'numpy.ndarray' object is not callable": False,
        "FileNotFoundError: ames.csv not found.": True,
        "PermissionError: [Errno 13] Permission denied: 'a.csv'": False,
        "ZeroDivisionError: float division by zero": True,
        "OverflowError: (34, 'Result too large')": True,
        "RuntimeWarning: overflow encountered in matmul": True,
        "ValueError: operands could not be broadcast together": True,
        "singular matrix": True,
    }.items():
        page.fill(BOX, f"Traceback (most recent call last): {error}")
        expect(page.locator(".search ol")).to_have_attribute(
            "aria-busy", "false", timeout=20_000
        )
        assert ("no entry" not in page.inner_text(STATUS)) == has_entry, error
