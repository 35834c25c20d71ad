"""What all live figures share: the address, the full screen and `hold`."""

from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.widgets import (
    FIGURES,
    centre,
    drag,
    part,
    press,
    readout,
    slider,
    theta_of,
    type_in,
    visit,
)


def appearance(stage):
    """Return all that a reader can read in a figure, and its shapes."""
    return stage.evaluate("""stage => [
        ...stage.querySelectorAll("b, text, polyline, input, .working"),
    ].map((e) => e.value ?? e.getAttribute("points") ?? e.textContent)""")


def query_keys(url):
    return set(parse_qs(urlsplit(url).query))


MALFORMED = {
    "line": "theta=1,2,3&houses=30,34000,50,56000,10",
    "contours": "theta=5000,1e9&scales=<b>",
    "step": "step=1.5&part=constructor",
    "playground": "theta=,&alpha=NaN&units=__proto__&steps=99999999",
}


@pytest.mark.parametrize(
    ("name", "default", "buttons", "keys"),
    [
        ("line", "≈ 118,666,667", ["add", "best"], {"houses", "theta"}),
        ("contours", "≈ 17,333,333", ["equal"], {"scales"}),
        ("step", "35,000", ["next"] * 5, {"step", "part"}),
        ("playground", "500,000", ["one", "jump"], {"steps"}),
    ],
)
def test_the_address_drops_what_is_malformed_and_keeps_the_state(
    page, name, default, buttons, keys
):
    page.emulate_media(reduced_motion="reduce")
    stage = visit(page, name, f"{MALFORMED[name]}&from=class#live-{name}")
    assert default in appearance(stage)
    entries = page.evaluate("history.length")
    for button in buttons:
        part(stage, button).dispatch_event("click")
    page.wait_for_url(
        lambda url: (
            MALFORMED[name][:10] not in url
            and query_keys(url) == {"from", *keys}
        )
    )
    assert page.url.endswith(f"#live-{name}")
    assert page.evaluate("history.length") == entries
    before = appearance(stage)
    assert appearance(visit(page, name, urlsplit(page.url).query)) == before


def test_a_copied_address_opens_at_the_figure_in_either_language(page):
    stage = visit(page, "playground")
    press(stage, "+10,000 steps")
    page.wait_for_url("**/?steps=10000#live-playground")
    page.click("a.language")
    page.wait_for_url("**/course/learning-rate/?steps=10000#live-playground")
    expect(stage).to_be_in_viewport(ratio=0.5)
    page.goto("en/learning-rate/?steps=7")
    expect(stage).to_be_in_viewport(ratio=0.5)
    assert readout(stage)[0] == 7


def test_the_address_keeps_up_after_play_and_after_back(page):
    stage = visit(page, "playground", "alpha=0.00001")
    page.evaluate("location.hash = 'live-playground'")
    press(stage, "Play")
    expect(part(stage, "count")).not_to_have_text("0")
    press(stage, "Pause")
    steps = f"steps={readout(stage)[0]:.0f}"
    page.wait_for_url(f"**&{steps}#live-playground")
    page.evaluate("history.back()")
    page.wait_for_url(f"**&{steps}")


def test_two_figures_keep_each_other_s_keys(page):
    line = visit(page, "line")
    type_in(part(line, "theta0"), "5000")
    page.wait_for_url("**/?theta=5000,200#live-line")
    page.locator("#live-outlier").scroll_into_view_if_needed()
    page.locator("#live-outlier .handle").press("ArrowUp")
    page.wait_for_url("**/?theta=5000,200&outlier=*#live-outlier")
    press(line, "Start over")
    page.wait_for_url(lambda url: query_keys(url) == {"outlier"})


def test_a_figure_with_its_own_state_leaves_the_address_alone(page):
    def as_on_a_slide(route):
        own = 'data-state="theta=1000,900" style="scale: 0.6" data-widget="'
        html = route.fetch().text().replace(' data-widget="', f" {own}")
        route.fulfill(body=html, content_type="text/html")

    page.route("**/gradient/?*", as_on_a_slide)
    stage = visit(page, "contours", "theta=9000,1200")
    assert theta_of(stage) == [1000, 900]
    point = slider(stage, "as a point")
    x, y = centre(point)
    drag(point, 30, -20)
    assert centre(point) == pytest.approx((x + 30, y - 20), abs=1)
    page.wait_for_timeout(600)  # past the pause before an address is saved
    assert page.url.endswith("?theta=9000,1200")


@pytest.mark.parametrize(
    ("name", "query", "answer"),
    [
        ("playground", "alpha=0.002&steps=20", "Diverging"),
        ("contours", "theta=9000,1200", "Reduce θ₀"),
        ("step", "part=update", "4,999.66667"),
    ],
)
def test_a_link_holds_the_answer_back(page, name, query, answer):
    stage = visit(page, name, f"{query}&hold#live-{name}")
    caption = page.locator(f"#live-{name} figcaption")
    assert answer not in stage.inner_text() and not caption.is_visible()
    press(page.locator(f"#live-{name}"), "Reveal the answer")
    assert answer in stage.inner_text() and caption.is_visible()
    assert page.url.endswith(f"?{query}#live-{name}")


@pytest.mark.parametrize("name", FIGURES)
def test_a_figure_fills_a_projector_and_returns_to_its_place(page, name):
    page.add_init_script("delete Element.prototype.requestFullscreen")  # iOS
    page.set_viewport_size({"width": 1920, "height": 1080})
    stage = visit(page, name)
    tick = stage.locator("text.title, text.halo").first
    before, small = stage.bounding_box(), tick.bounding_box()["height"]
    press(page.locator(f"#live-{name}"), "Full screen")
    page.get_by_role("dialog").locator(".frame").wait_for()
    for width, height, growth in [(1920, 1080, 1.5), (1024, 768, 1.1)]:
        page.set_viewport_size({"width": width, "height": height})
        assert stage.evaluate(SPILLS) == []
        expect(page.get_by_role("dialog").locator(".frame")).to_be_in_viewport(
            ratio=0.999
        )
        assert tick.bounding_box()["height"] > growth * small
    page.set_viewport_size({"width": 1920, "height": 1080})
    page.keyboard.press("Escape")
    # The dialog is hidden at once, but hands the figure back only as it goes.
    expect(page.locator(f"#live-{name} dialog")).to_have_count(0)
    expect(page.locator(f"#live-{name} .enlarge")).to_be_focused()
    assert stage.bounding_box()["width"] == before["width"]


@pytest.mark.parametrize("name", FIGURES)
def test_on_a_phone_the_full_screen_keeps_the_keyboard_and_the_place(
    page, name
):
    page.add_init_script("delete Element.prototype.requestFullscreen")  # iOS
    page.set_viewport_size({"width": 360, "height": 740})
    stage, figure = visit(page, name), page.locator(f"#live-{name}")
    figure.locator(".enlarge").scroll_into_view_if_needed()
    before = stage.bounding_box()
    press(figure, "Full screen")
    screen = page.get_by_role("dialog")
    assert screen.bounding_box() == {
        "x": 0,
        "y": 0,
        "width": 360,
        "height": 740,
    }
    assert screen.evaluate(
        "e => e.contains(document.elementFromPoint(20, 20))"
    )
    for key in ["Tab"] * 25 + ["Shift+Tab"] * 25:
        page.keyboard.press(key)
        # Past its last control, the focus goes to the browser's own bar.
        assert page.locator(":focus:not(dialog *, dialog)").count() == 0
    page.keyboard.press("Escape")
    expect(figure.locator("dialog")).to_have_count(0)
    assert stage.bounding_box() == before


def test_a_handle_stays_under_the_pointer_in_the_full_screen(page):
    page.set_viewport_size({"width": 1920, "height": 1080})
    stage, figure = visit(page, "line"), page.locator("#live-line")
    top = page.evaluate("scrollY")
    press(figure, "Full screen")
    page.wait_for_function("document.fullscreenElement")
    handle = slider(stage, "slope")
    handle.hover()
    x, y = centre(handle)
    drag(handle, 0, -200)
    assert centre(handle) == pytest.approx((x, y - 200), abs=2)
    press(figure, "Leave full screen")
    expect(figure.locator("dialog")).to_have_count(0)
    page.wait_for_function("!document.fullscreenElement")
    assert page.evaluate("scrollY") == top


FULLEST = {
    "line": "theta=-31234.56,2345.67&houses=1,0,2,9,30,1,40,2,59,3,60,70000",
    "contours": "theta=-7000,650.01",
    "home": "theta=3166.67,1050&area=499.99",
    "outlier": "outlier=120000&loss=absolute",
    "projection": "turn=-30&theta0=2.9&theta1=1.9",
    "race": "alpha=0.005&beta=0",
    "overfit": "degree=11",
    "bootstrap": "resamples=60",
    "step": "step=7&part=gradient",
    "playground": "alpha=0.001714&steps=500000",
}
SPILLS = """async stage => {
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    const spills = (e) => e.scrollHeight > e.clientHeight + 2 ||
        e.scrollWidth > e.clientWidth + 2;
    const boxes = stage.querySelectorAll(
        ":scope > :not(.spoken, .pictures), .note, .arithmetic");
    const { top, bottom } = stage.getBoundingClientRect();
    return [...boxes].filter((e) => spills(e) || [...e.children].some((c) => {
        const box = c.getBoundingClientRect();
        return !c.hidden && (box.top < top - 1 || box.bottom > bottom + 1);
    })).map((e) => e.className);
}"""


@pytest.mark.parametrize("language", ["", "en/"])
@pytest.mark.parametrize("name", FIGURES)
def test_a_figure_fits_the_room_reserved_for_it(page, name, language):
    stage = visit(page, name, FULLEST.get(name, ""), language)
    for width in (360, 660, 1280):
        page.set_viewport_size({"width": width, "height": 800})
        assert stage.evaluate(SPILLS) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        full, empty = stage.evaluate("""stage => {
            const blank = stage.parentNode.appendChild(stage.cloneNode());
            const heights = [stage.offsetHeight, blank.offsetHeight];
            blank.remove();
            return heights;
        }""")
        assert full == empty > 300


def test_the_still_figure_stands_in_without_scripts_and_in_print(
    page, browser, base
):
    with browser.new_context(java_script_enabled=False) as context:
        plain = context.new_page()
        plain.goto(f"{base}cost/")
        expect(plain.locator("#live-line .example svg").first).to_be_visible()
        expect(plain.locator("#live-line .stage")).to_be_hidden()
    stage = visit(page, "line")
    still = page.locator("#live-line .example svg").first
    expect(still).to_be_hidden()
    page.emulate_media(media="print")
    expect(still).to_be_visible()
    expect(stage).to_be_hidden()
