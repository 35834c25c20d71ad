"""Checked questions, answered in the browser."""

import random

import pytest
from playwright.sync_api import expect

from sitegen.pages.lesson import Directive, parse
from tests.support.paths import page_names, page_source


def visit(page, path):
    page.goto(path)
    page.locator(".quiz button:enabled").first.wait_for()


def answer(quiz, typed):
    quiz.locator("[type=text]").fill(typed)
    quiz.locator("[type=text]").press("Enter")
    return quiz.get_by_role("status").get_attribute("data-result")


TRY_ALL = """(quizzes) => quizzes.flatMap((quiz) =>
  [...quiz.querySelectorAll(".option")].map((option) => {
    const radio = option.querySelector("[type=radio]");
    if (radio) radio.checked = true;
    else quiz.elements.answer.value = option.dataset.value;
    quiz.requestSubmit();
    const status = quiz.querySelector("[role=status]");
    const why = option.querySelector(".why").textContent;
    return [quiz.id, status.dataset.result, status.textContent.endsWith(why)];
  }))"""


def test_every_answer_of_every_quiz_gets_its_own_verdict(page):
    for name in page_names("ko"):
        blocks = parse(page_source("ko", name))
        quizzes = [
            b for b in blocks if isinstance(b, Directive) and b.kind == "quiz"
        ]
        if not quizzes or "/" in name:
            continue
        visit(page, name.replace("index.md", "").replace(".md", "/"))
        results = {"right": "pass", "number": "pass", "wrong": "fail"}
        expected = [
            [f"quiz-{quiz.name}", results[key], True]
            for quiz in quizzes
            for key, _ in quiz.lines
            if key in results
        ]
        found = page.locator(".quiz").evaluate_all(TRY_ALL)
        assert sorted(found) == sorted(expected)


def test_a_choice_by_keyboard_is_kept_across_languages(page):
    visit(page, "hypothesis/")
    quiz = page.locator(".quiz:has([type=radio])").first
    status = quiz.get_by_role("status")
    quiz.get_by_role("button").click()
    expect(status).to_have_text("먼저 답을 고르세요.")
    expect(quiz.locator(".why:visible")).to_have_count(0)
    quiz.locator("[data-right] input").press("Space")
    page.keyboard.press("Enter")
    expect(status).to_have_attribute("data-result", "pass")
    page.keyboard.press("ArrowDown")
    expect(status).to_be_empty()
    visit(page, "en/hypothesis/")
    expect(quiz.locator(".solved")).to_be_visible()
    expect(quiz.locator("[data-right] input")).to_be_checked()
    page.emulate_media(media="print")
    expect(quiz.locator(".options .why:visible")).to_have_count(
        quiz.locator(".option").count()
    )


def number_question(page, value, unit, within=0):
    visit(page, "hypothesis/")
    quiz = page.locator(".quiz:has([type=text])").first
    quiz.evaluate("(quiz, unit) => quiz.dataset.unit = unit", unit)
    quiz.locator("[data-right]").evaluate(
        "(key, given) => Object.assign(key.dataset, given)",
        {"value": value, "within": within},
    )
    return quiz


VERDICTS = """(quiz, answers) => answers.map((answer) => {
  quiz.elements.answer.value = answer;
  quiz.dispatchEvent(new Event("input"));
  quiz.requestSubmit();
  return [answer, quiz.querySelector("[role=status]").dataset.result ?? null];
})"""
MAN_WON = (
    "25000|25,000만 원|2.5억|2억 5천만 원|2억5000만원|2억 5천|2만 5천|25 000"
    "|이억 오천만 원|약 2억 5천만 원 정도|250,000,000원|25,000 man-won|25k"
    "|250 million won|₩250,000,000|２５０００|2.5e4|25000입니다.|25000.0",
    "25000원|2만 5천 원|25억|2500만|-25000|25.000|250000000",
    "25000달러|25000개|25000%|2억 3억|2 5000|25,00|0,500|2억 5천 이상|원",
)
# The key and its unit; then right answers, wrong ones, and those asked again.
AMOUNTS = [
    (25000, "만 원", *MAN_WON),
    (25000, "man-won", *MAN_WON),
    (2000, "개", "2천 개|2000개|이천|약 2천개", "2만 개|200", "2천 원|2천 명"),
    (9, "개", "9|9개|구", "9만 개|8.5|9.4|9k", "9개 이상|9 or 10|아홉쯤?"),
    (
        1000,
        "",
        "약 1000|about 1,000|~1000|+1000|천|1k|1 thousand",
        "-1000|1000만",
        "1000 감소|1000 less|not 1000|k|many|<b>|1+2|1e999|.|-",
    ),
    (-2, "", "-2|−2|- 2|마이너스 2|minus 2", "2", "2-|--2|2 감소"),
    (64, "%", "64%|64 percent|64프로|64", "63|0.64", "64배|64원"),
    (
        489000,
        "dollars",
        "$489,000|489k|$489k|48만 9천 달러|489 thousand dollars|0.489 million",
        "$489|-$489,000",
        "489000원|489m|€489000",
    ),
    (1, "steps", "1 step|1 steps", "2 steps", "1 stop"),
    (
        1050,
        "만 원/평",
        "1050만 원/평|1050만 원|1050",
        "1050원",
        "1050만 원/㎡",
    ),
    (50, "천 달러", "50|$50,000|5만 달러|50천 달러", "$50", "50원"),
]


@pytest.mark.parametrize("value, unit, right, wrong, unread", AMOUNTS)
def test_an_amount_is_read_in_the_questions_unit(
    page, value, unit, right, wrong, unread
):
    quiz = number_question(page, value, unit)
    groups = {"pass": right, "fail": wrong, None: unread}
    expected = {a: v for v, group in groups.items() for a in group.split("|")}
    assert dict(quiz.evaluate(VERDICTS, list(expected))) == expected
    expect(quiz.get_by_role("status")).to_contain_text("숫자 하나로 읽을 수")


def in_korean(number):
    """Write 123450000 as 1억 2천3백4십5만."""
    words = []
    for word, size in [("억", 10**8), ("만", 10**4), ("", 1)]:
        digits = zip(f"{number // size % 10**4:04}", ["천", "백", "십", ""])
        if group := "".join(d + place for d, place in digits if d != "0"):
            words.append(group + word)
    return " ".join(words)


def test_any_price_in_korean_words_is_right_and_its_neighbour_wrong(page):
    quiz, chance = number_question(page, 0, "만 원"), random.Random(0)
    for _ in range(30):
        price = chance.randrange(1, 10 ** chance.randint(1, 7))
        quiz.locator("[data-right]").evaluate(
            "(key, price) => key.dataset.value = price", price
        )
        typed = [f"{in_korean(p * 10**4)} 원" for p in (price, price + 1)]
        verdicts = [verdict for _, verdict in quiz.evaluate(VERDICTS, typed)]
        assert verdicts == ["pass", "fail"], typed


def test_the_unit_stands_by_a_box_with_a_whole_keyboard(page):
    visit(page, "hypothesis/")
    quiz = page.locator("#quiz-price_of_twenty")
    expect(quiz.locator("[type=text] + .unit")).to_have_text("만 원")
    assert quiz.locator("[type=text]").get_attribute("inputmode") is None
    assert answer(quiz, "2억 5천만 원") == "pass"


def test_a_solved_question_never_reopens_with_a_wrong_choice(page):
    visit(page, "hypothesis/")
    quiz = page.locator(".quiz:has([type=radio])").first
    wrong = quiz.locator(".option:not([data-right]) input").first
    for choice in (quiz.locator("[data-right] input"), wrong):
        choice.check()
        quiz.get_by_role("button").click()
    visit(page, "en/hypothesis/")
    expect(quiz.locator("[data-right] input")).to_be_checked()
    key = f"linreg-course:v1:quiz:{quiz.get_attribute('data-quiz')}"
    older = {"answer": wrong.get_attribute("value"), "solved": True}
    page.evaluate(
        "([k, v]) => localStorage[k] = JSON.stringify(v)", [key, older]
    )
    visit(page, "hypothesis/")
    expect(quiz.locator(".solved")).to_be_visible()
    expect(quiz.locator(":checked")).to_have_count(0)


def test_a_full_storage_is_named_and_persistence_is_asked_for_once(page):
    page.add_init_script(
        "navigator.storage.persist = () => sessionStorage.asked += '!'"
    )
    page.goto("hypothesis/")
    page.evaluate("sessionStorage.asked = ''")
    for typed in ("25000", "25,000"):
        visit(page, "en/hypothesis/")
        quiz = page.locator("#quiz-price_of_twenty")
        assert answer(quiz, typed) == "pass"
    assert page.evaluate("sessionStorage.asked") == "!"
    page.evaluate("""() => {
      localStorage.clear();
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try { localStorage.setItem(size, "x".repeat(size)); } catch {}
      }
    }""")
    assert answer(quiz, "25000") == "pass"
    expect(quiz.get_by_role("alert")).to_contain_text("Not saved")
    expect(quiz.locator(".solved")).to_be_hidden()
