"""Run, Edit and Check in Chromium, as a reader uses them."""

import json
import re

import pytest

from sitegen.pages.exercises import context
from tests.support.running import (
    ENGLISH,
    KOREAN,
    check,
    code_in,
    expect,
    requests_of,
    run,
    visit,
    write,
)

KEY = "linreg-course:v1:exercise:predict"
ANSWER = "def predict(a, b, x):\n    return a + b * x"


def test_an_example_runs_is_edited_stopped_and_reset(page):
    asked = requests_of(page)
    example, _ = visit(page)
    status, published = (
        example.get_by_role("status"),
        example.locator(".output").text_content(),
    )
    page.keyboard.press("End")
    page.wait_for_load_state("networkidle")
    assert asked("page-") and not asked("editor-|js/worker|assets/python/")

    example.locator("button.run").click()
    expect(example.locator("progress")).to_be_visible()
    expect(status).to_have_text("Ran in your browser.")
    assert example.locator(".output").text_content() == published
    assert asked("wasm") and not asked(r"editor-|\.whl")

    example.locator("button.edit").click()
    assert code_in(example) == example.get_attribute("data-copy")
    text = run(example, "print('before')\ndef f():\n    return 1 / 0\nf()")
    assert text.startswith("before\nTraceback")
    assert re.findall(r'File "(.*)", line (\d+)', text) == [
        ("main.py", "4"),
        ("main.py", "3"),
    ]
    markup = "<img src=x onerror=alert(1)><b>굵게</b>"
    assert run(example, f"print({markup!r}, end='')") == markup
    assert example.locator(".output :is(img, b)").count() == 0
    assert "notebook" in run(example, "import sklearn")
    assert "EOFError" in run(example, "input()")
    assert run(example, "import warnings; warnings.warn('mind')") == ""
    expect(example.locator(".warnings")).to_contain_text("mind")

    assert len(run(example, "while True: print('again' * 20)")) == 200_000
    expect(status).to_contain_text("printed too much")
    lines = "".join(f"{i}\n" for i in range(30_050))
    assert run(example, "for i in range(30_050): print(i)") == lines

    write(example, "for _ in range(300): print('spinning')\nwhile True: pass")
    example.locator("button.run").click()
    expect(example.locator(".output")).to_have_text("spinning\n" * 300)
    other = page.locator(".example[data-run]:visible").nth(1)
    other.locator("button.run").click()
    expect(other.get_by_role("status")).to_contain_text("Waiting")
    example.locator("button.stop").click()
    expect(status).to_have_text("Stopped.")
    expect(other).to_have_attribute("data-state", "done")

    example.locator("button.reset").click()
    assert example.locator(".output").text_content() == published
    assert run(example) == published
    example.locator("button.restore").click()
    assert "spinning" in code_in(example)


def test_an_answer_is_checked_and_survives_reload_and_language(page):
    _, exercise = visit(page, KOREAN)
    result, text = check(exercise)
    assert result == "fail" and "반환하지 않습니다" in text
    write(exercise, "def predict(a, b, x):\n    return '<b>x</b>'")
    assert "<b>x</b>" in check(exercise)[1]
    write(exercise, ANSWER.replace("a + b", "b + a"))
    result, text = check(exercise)
    assert result == "fail" and "자리가 바뀌었습니다" in text
    assert "35000" in text and "151000" in text
    expect(exercise.locator(".solved")).to_be_hidden()
    write(exercise, ANSWER)
    page.keyboard.press("ControlOrMeta+Enter")
    expect(exercise.get_by_role("status")).to_have_attribute(
        "data-result", "pass"
    )
    assert json.loads(page.evaluate(f"localStorage['{KEY}']")) == {
        "code": ANSWER,
        "passed": ANSWER,
        "solved": True,
        "aside": [],
    }
    page.keyboard.type(" + 1")
    expect(exercise.get_by_role("status")).to_be_empty()
    expect(exercise.locator("[data-result]")).to_have_count(0)
    write(exercise, ANSWER)
    for path in (KOREAN, ENGLISH):
        _, exercise = visit(page, path)
        assert code_in(exercise) == ANSWER
        expect(exercise.locator(".solved")).to_be_visible()
        expect(exercise.locator(".solution code")).to_be_hidden()
    exercise.locator("button.reset").click()
    assert check(exercise)[0] == "fail"
    stored = json.loads(page.evaluate(f"localStorage['{KEY}']"))
    assert "code" not in stored and stored["passed"] == ANSWER


def test_all_works_with_storage_blocked_and_no_codemirror(page):
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', "
        "{ get() { throw new DOMException('', 'SecurityError'); } })"
    )
    page.route("**/editor-*.js", lambda route: route.abort())
    _, exercise = visit(page)
    exercise.locator("textarea").fill(ANSWER)
    expect(exercise.get_by_role("status")).to_contain_text("still type here")
    expect(exercise.locator(".sheet code")).to_have_text(ANSWER)
    exercise.locator("button.reset").click()
    exercise.locator("button.restore").click()
    assert check(exercise)[0] == "pass"
    expect(exercise.get_by_role("alert")).to_contain_text("Not saved")
    expect(exercise.locator(".solved")).to_be_hidden()
    page.problems[:] = [p for p in page.problems if "editor-" not in p]


def test_work_stored_by_the_first_release_is_opened(page):
    stored = '{"code":"# 내 답","solved":true,"aside":["# newer","# older"]}'
    visit(page)
    page.evaluate("([k, v]) => localStorage.setItem(k, v)", [KEY, stored])
    _, exercise = visit(page)
    expect(exercise.locator(".solved")).to_be_visible()
    for code in ("# 내 답", "# newer", "# older", "# 내 답"):
        assert code_in(exercise) == code
        exercise.locator("button.restore").click()


def test_a_damaged_stored_value_gives_the_starter(page):
    starter = code_in(visit(page)[1])
    for stored in ("{", "null", '{"code": 3, "aside": [7], "solved": "no"}'):
        page.evaluate("([k, v]) => localStorage.setItem(k, v)", [KEY, stored])
        _, exercise = visit(page)
        assert code_in(exercise) == starter
        expect(exercise.locator("button:visible")).to_have_count(1)
        expect(exercise.locator(".solved")).to_be_hidden()


def test_reset_loses_nothing_even_twice_and_after_a_reload(page):
    _, exercise = visit(page)
    starter = code_in(exercise)
    for code in (ANSWER, "# a slip"):
        write(exercise, code)
        exercise.locator("button.reset").click()
        assert code_in(exercise) == starter
        expect(exercise.locator("button.check")).to_be_focused()
    _, exercise = visit(page, KOREAN)
    assert code_in(exercise) == context("predict", "ko")["starter"].strip()
    for code in ("# a slip", ANSWER):
        exercise.locator("button.restore").click()
        assert code_in(exercise) == code


def test_two_tabs_keep_each_others_work(page):
    example, exercise = visit(page)
    _, twin = visit(page.context.new_page(), KOREAN)
    write(twin, ANSWER)
    write(example, "print('mine')")
    expect(exercise.locator("textarea")).to_have_value(ANSWER)
    example, exercise = visit(page)
    assert (code_in(example), code_in(exercise)) == ("print('mine')", ANSWER)


def test_tab_indents_while_editing_and_never_traps(page):
    _, exercise = visit(page)
    starter, button = code_in(exercise), exercise.locator("button.check")
    button.focus()
    page.keyboard.press("Shift+Tab")
    expect(exercise.locator(".cm-content")).to_be_focused()
    page.keyboard.press("Tab")
    expect(button).to_be_focused()
    assert code_in(exercise) == starter
    write(exercise, "def f():")
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    page.keyboard.type("x")
    assert code_in(exercise) == "def f():\n        x"
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(button).to_be_focused()


def test_on_a_phone_a_tap_opens_the_editor_and_nothing_moves(browser, base):
    size = {"width": 360, "height": 740}
    options = {"viewport": size, "has_touch": True, "is_mobile": True}
    with browser.new_context(base_url=base, **options) as phone:
        page = phone.new_page()
        _, exercise = visit(page, KOREAN)
        height = exercise.bounding_box()["height"]
        exercise.locator("textarea").tap(position={"x": 60, "y": 25})
        exercise.locator(".cm-content").wait_for()
        page.keyboard.insert_text("한글")
        assert "한글" in code_in(exercise).split("\n")[0]
        assert exercise.bounding_box()["height"] == pytest.approx(
            height, abs=2
        )
        page.keyboard.insert_text(" long" * 40)
        scroller = exercise.locator(".cm-scroller")
        assert scroller.evaluate("s => s.scrollWidth <= s.clientWidth")
        assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_without_javascript_the_starter_shows_and_no_button(browser, base):
    with browser.new_context(java_script_enabled=False) as plain:
        page = plain.new_page()
        page.goto(base + ENGLISH)
        assert page.locator(".run-bar button").count() > 0
        assert page.locator(".run-bar button:visible").count() == 0
        assert "def predict" in page.inner_text(".sheet code")
