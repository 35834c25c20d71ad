"""One learner's journey, in the two engines that the other tests leave out."""

import pytest
from selenium.webdriver import ActionChains, Keys

from tests.support.engines import firefox, until, webkit
from tests.support.widgets import value

pytestmark = pytest.mark.browser

EXAMPLE = ".example[data-run]"
EXERCISE = "[data-exercise=numpy_cost]"
QUIZ = "#quiz-star_or_at"
ANSWER = "return np.mean((X @ theta - y) ** 2) / 2"


class Learner:
    """Names elements by CSS, and waits for each to appear."""

    def __init__(self, driver):
        self.driver = driver

    def find(self, css):
        return until(
            lambda: self.driver.find_element("css selector", css), css
        )

    def read(self, css, what="textContent"):
        script = f"return arguments[0].{what}"
        return self.driver.execute_script(script, self.find(css))

    def reach(self, css):
        self.read(css, "scrollIntoView({block: 'center'})")
        return self.find(css)

    def click(self, css):
        self.reach(css).click()

    def keys(self):
        return ActionChains(self.driver, duration=50)


def read_the_maths(learner):
    learner.find("html:not(.loading)")  # WebKit's driver returns sooner
    assert learner.read(".formula .katex-html", "offsetHeight") > 0
    loaded = """return [...document.fonts].some((font) =>
        font.family.includes("CourseMath") && font.status === "loaded")"""
    until(lambda: learner.driver.execute_script(loaded), "the maths' fonts")


def drag_the_line(learner):
    learner.reach("#live-line")
    slope = "#live-line [data-part=theta1]"
    knob = learner.reach("#live-line .handle[aria-label*=slope]")
    before = value(learner.read(slope, "value"))
    learner.keys().drag_and_drop_by_offset(knob, 0, -40).perform()
    until(lambda: value(learner.read(slope, "value")) > before, "steeper")


def fill_the_screen(learner):
    as_on_an_iphone = "delete Element.prototype.requestFullscreen"
    learner.driver.execute_script(as_on_an_iphone)
    learner.click("#live-line .enlarge")
    learner.find("dialog .frame[style*=scale]")
    covers = "contains(document.elementFromPoint(5, 5))"
    assert learner.read("#live-line dialog", covers)
    learner.keys().send_keys(Keys.ESCAPE).perform()
    learner.find("#live-line > .screen > .frame:not([style])")


def search_for_a_lesson(learner):
    learner.find("input[type=search]").send_keys("broadcasting")
    learner.click(
        ".search ol[aria-busy=false] a.search-result[href*='/numpy/']"
    )
    learner.find(f"html:not(.loading) {EXERCISE}")


def answer_a_question(learner):
    learner.find(f"{QUIZ} button:enabled")
    for option, result in [(":first-child", "fail"), ("[data-right]", "pass")]:
        learner.click(f"{QUIZ} .option{option} input")
        learner.click(f"{QUIZ} button")
        learner.find(f"{QUIZ} [role=status][data-result={result}]")


def run_an_example(learner):
    example = f"{EXAMPLE}[data-run=numpy]"
    published = learner.read(f"{example} .output samp")
    learner.read(f"{example} .output samp", "replaceChildren()")
    learner.click(f"{example} button.run:enabled")
    learner.find(f"{example}[data-state] button.stop[hidden]")
    assert learner.read(example, "dataset.state") == "done"
    assert learner.read(f"{example} .output samp").strip() == published.strip()


def check(learner):
    learner.click(f"{EXERCISE} button.check:enabled")
    return learner.read(f"{EXERCISE} [data-result]", "dataset.result")


def solve_an_exercise(learner):
    assert check(learner) == "fail"
    learner.click(f"{EXERCISE} textarea")
    learner.find(f"{EXERCISE} .cm-focused")
    to_the_end = learner.keys().key_down(Keys.CONTROL).send_keys(Keys.END)
    to_the_end.key_up(Keys.CONTROL).send_keys(Keys.ENTER, ANSWER).perform()
    until(lambda: ANSWER in learner.read(f"{EXERCISE} .cm-content"), ANSWER)
    assert check(learner) == "pass", learner.read(f"{EXERCISE} .verdict")


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_a_learner_works_a_lesson_and_finds_it_again(engine, base, tmp_path):
    with engine(tmp_path) as driver:
        learner = Learner(driver)
        driver.set_window_size(1200, 900)
        driver.get(f"{base}en/cost/")
        read_the_maths(learner)
        drag_the_line(learner)
        fill_the_screen(learner)
        search_for_a_lesson(learner)
        answer_a_question(learner)
        run_an_example(learner)
        solve_an_exercise(learner)
        driver.refresh()
        learner.find(f"{QUIZ}[data-solved] [data-right] :checked")
        code = learner.read(f"{EXERCISE}[data-solved] textarea", "value")
        assert ANSWER in code
