"""The live figures on their real pages, in Chromium, against the Python."""

import re

import pytest
from playwright.sync_api import expect

from snippets.houses import M2_PER_PYEONG, areas, prices
from snippets.one_feature import cost, descend, gradient, predict
from tests.support.oracle import exact_fit
from tests.support.widgets import (
    PHONE,
    PLAIN,
    centre,
    drag,
    part,
    press,
    readout,
    shown,
    slider,
    swipe,
    theta_of,
    type_in,
    value,
    visit,
)


def assert_cost_is_pythons(stage, xs=areas, ys=prices):
    expected = cost(*theta_of(stage), xs, ys)
    assert shown(stage, "cost") == pytest.approx(expected, abs=0.5)


def test_the_line_follows_the_mouse_and_its_formula_adds_up(page):
    stage = visit(page, "line", "theta=30000,100")
    first = theta_of(stage)
    handle = slider(stage, "slope")
    x, y = centre(handle)
    drag(handle, 0, -120)
    assert centre(handle) == pytest.approx((x, y - 120), abs=1)
    turned = theta_of(stage)
    assert turned[0] == first[0] and turned[1] > first[1]
    drag(slider(stage, "intercept"), 0, 40)
    theta = theta_of(stage)
    assert theta[0] < turned[0] and theta[1] == turned[1]
    assert_cost_is_pythons(stage)
    formula = part(stage, "note").text_content()
    assert [value(r) for r in re.findall(r"(−?[\d,]+)\)?²", formula)] == [
        predict(*theta, x) - y for x, y in zip(areas, prices)
    ]
    for square in stage.locator(".square").all():
        box = square.bounding_box()
        assert box["width"] == pytest.approx(box["height"], abs=0.3)


def test_added_houses_move_the_best_line(page):
    page.emulate_media(reduced_motion="reduce")
    stage = visit(page, "line")
    press(stage, "Add a house")
    press(stage, "Best line")
    assert shown(stage, "cost") == shown(stage, "lowest")
    xs, ys = [*areas, 40], [*prices, 60000]
    best = [float(t) for t in exact_fit([[x] for x in xs], ys)]
    assert theta_of(stage) == pytest.approx(best, abs=0.005)
    type_in(part(stage, "theta0"), "−1,200")
    type_in(part(stage, "theta1"), "1100.5")
    assert theta_of(stage) == [-1200, 1100.5]
    assert_cost_is_pythons(stage, xs, ys)
    for _ in range(2):
        press(stage, "Add a house")
    expect(stage.locator(".square")).to_have_count(6)
    expect(part(stage, "add")).to_be_disabled()
    press(stage, "Start over")
    assert_cost_is_pythons(stage)


def test_a_mistyped_number_is_refused_with_a_reason(page):
    stage = visit(page, "contours", "theta=5000,1000")
    field = part(stage, "theta1")
    for text in ["abc", "", "9,50", "1e99", "1.2.3"]:
        type_in(field, text)
        message = field.evaluate("field => field.validationMessage")
        assert message == "Enter a number from 650 to 1,450."
        assert shown(stage, "cost") == 500_000
    field.blur()
    assert theta_of(stage) == [5000, 1000]


def test_keys_move_the_line_and_the_result_is_announced(page):
    stage = visit(page, "line", "theta=4000,990", language="")
    status = stage.get_by_role("status")
    expect(status).to_be_empty()
    part(stage, "theta1").focus()
    for key in ["Tab", "Shift+ArrowUp", "Tab", "ArrowRight"]:
        page.keyboard.press(key)
    assert theta_of(stage) == [5000, 1000]
    expect(status).to_contain_text("= 500,000")


def test_a_finger_drags_a_handle_and_scrolls_elsewhere(page):
    page.set_viewport_size(PHONE)
    stage = visit(page, "line")
    place, first = centre(stage), theta_of(stage)
    swipe(page, centre(slider(stage, "slope")), 0, -60)
    turned = theta_of(stage)
    assert turned[1] > first[1]
    swipe(page, centre(slider(stage, "intercept")), 0, -60)
    lifted = theta_of(stage)
    assert lifted[0] > turned[0] and lifted[1] == turned[1]
    assert centre(stage) == pytest.approx(place, abs=1)
    top = page.evaluate("scrollY")
    x, y = centre(part(stage, "plot"))
    swipe(page, (x, y + 70), 0, -60)
    page.wait_for_function("top => scrollY > top", arg=top)
    assert theta_of(stage) == lifted


COVERED = """chart => {
    const labels = [...chart.querySelectorAll("text.halo")];
    const marks =
        chart.querySelectorAll(".handle:not([hidden]), .stroke.step");
    const box = (e, shrink) => {
        const { left, right, top, bottom } = e.getBoundingClientRect();
        return [left + shrink, right - shrink, top + shrink, bottom - shrink];
    };
    const meet = (a, b) =>
        a[0] < b[1] && b[0] < a[1] && a[2] < b[3] && b[2] < a[3];
    return labels.filter((label) =>
        labels.some((e) => e != label && meet(box(label, 3), box(e, 3))) ||
        [...marks].some((e) =>
            meet(box(label, 3), box(e, e.matches(".handle") ? 13 : 0)))
    ).map((label) => label.textContent);
}"""


@pytest.mark.parametrize("theta", ["22000,200", "5000,1000", "60000,-800"])
def test_added_houses_cover_no_label(page, theta):
    page.set_viewport_size(PHONE)
    stage = visit(page, "line", f"theta={theta}")
    for _ in range(3):
        press(stage, "Add a house")
        assert part(stage, "plot").evaluate(COVERED) == []
    assert stage.locator("text.data").count() >= 4


def test_the_home_figure_prices_a_typed_area(page):
    page.emulate_media(reduced_motion="reduce")
    stage = visit(page, "home", language="")
    price = part(stage, "price")
    expect(price).to_have_text("2억 6천만 원")  # 22,000 + 200 × 20
    press(stage, "최적의 직선")
    part(stage, "area").fill("40")
    expect(price).to_have_text("4억 5,200만 원")  # 45,166.67
    stage = visit(page, "home", "theta=3000,1050&area=400&unit=m2")
    expect(price).to_have_text("1,301,000,000 won")  # 121 pyeong
    assert "J" not in stage.inner_text()


def test_each_end_of_the_home_line_turns_it_about_the_other(page):
    page.set_viewport_size(PHONE)
    page.goto("en/?theta=10000,500#live-line")
    stage = page.locator("#live-line .stage")
    expect(part(stage, "price")).to_have_text("200,000,000 won")
    expect(stage).to_be_in_viewport()
    left, right = slider(stage, "Left end"), slider(stage, "Right end")
    fixed, (x, y) = centre(left), centre(right)
    drag(right, 0, -50)
    assert centre(right) == pytest.approx((x, y - 50), abs=1)
    assert centre(left) == pytest.approx(fixed, abs=1)


def test_the_line_and_its_point_are_linked_both_ways(page):
    stage = visit(page, "contours", "theta=5000,1000&scales=stretched")
    point, end = slider(stage, "as a point"), slider(stage, "intercept")
    before = centre(end)
    drag(point, 40, -30)
    theta = theta_of(stage)
    assert theta[0] > 5000 and theta[1] > 1000
    assert centre(end)[1] < before[1]
    x, y = centre(point)
    drag(end, 0, 25)
    assert centre(point)[0] < x and centre(point)[1] == y
    assert_cost_is_pythons(stage)
    assert [shown(stage, f"grad{j}") for j in (0, 1)] == pytest.approx(
        gradient(*theta_of(stage), areas, prices), abs=0.005
    )


def test_the_point_snaps_to_where_the_gradient_vanishes(page):
    stage = visit(page, "contours")
    x, y = centre(part(stage, "map").locator("circle"))
    page.mouse.click(x - 2, y - 2)
    assert [shown(stage, f"grad{j}") for j in (0, 1)] == [0, 0]
    expect(part(stage, "note")).to_contain_text("Level along θ₁")
    expect(stage.locator(".stroke.step")).to_have_count(0)


def test_at_equal_scales_the_arrow_is_the_gradient(page):
    stage = visit(page, "contours", "theta=9000,902&scales=equal")
    points = stage.locator(".stroke.step").get_attribute("points")
    x0, y0, x1, y1 = map(float, re.split("[ ,]", points))
    drawn = complex(x1 - x0, y0 - y1)
    true = complex(*gradient(9000, 902, areas, prices))
    assert drawn / abs(drawn) == pytest.approx(true / abs(true), abs=0.01)


@pytest.mark.parametrize("scales", ["stretched", "equal"])
def test_the_map_shows_the_minimum_and_all_of_the_arrow(page, scales):
    page.set_viewport_size(PHONE)
    for theta in ["5000,1000", "15000,1450", "-7000,650", "3200,1000"]:
        stage = visit(page, "contours", f"theta={theta}&scales={scales}")
        chart = part(stage, "map")
        expect(chart.get_by_text("minimum")).to_be_visible()
        tip = chart.locator(".solid.step").get_attribute("points").split()[0]
        x, y = map(float, tip.split(","))
        left, top, width, height = (
            float(chart.locator("rect").get_attribute(name))
            for name in ("x", "y", "width", "height")
        )
        assert -0.1 < x - left < width + 0.1 and -0.1 < y - top < height + 0.1
        assert chart.evaluate(COVERED) == [], theta


def test_each_step_is_pythons_and_its_arithmetic_holds(page):
    stage = visit(page, "step")
    moments = stage.evaluate("""stage => Array.from({length: 40}, () => {
        const texts = (css) =>
            [...stage.querySelectorAll(css)].map((e) => e.textContent);
        const seen = [".working", ".results b", ".code"].map(texts);
        stage.querySelector("[data-part=next]").click();
        return seen;
    })""")
    for i, (lines, numbers, code) in enumerate(moments):
        theta = descend(5000, 1000, areas, prices, 0.001, i // 4)
        h = [predict(*theta, x) for x in areas]
        grad = gradient(*theta, areas, prices)
        after = descend(*theta, areas, prices, 0.001, 1)
        errors = [a - b for a, b in zip(h, prices)]
        results, unit, name = [
            (h, 1e-3, "theta1 * x"),
            (errors, 1e-3, "residual ="),
            (grad, 1e-2, "sum0 +="),
            (after, 1e-5, "alpha * grad0"),
        ][i % 4]
        assert name in code[0]
        now = after if i % 4 == 3 else theta
        row = [(i + 1) // 4, *now, round(cost(*now, areas, prices))]
        assert [value(n) for n in numbers] == pytest.approx(row, abs=0.005)
        for line, result in zip(lines, results, strict=True):
            _, _, left, sign, right = re.split("([=≈←])", line)
            assert value(right) == pytest.approx(result, abs=unit * 0.51)
            redone = eval(left.translate(PLAIN).strip())
            slack = 1e-9 if sign == "=" else 2 * unit
            assert redone == pytest.approx(value(right), abs=slack)
    expect(part(stage, "next")).to_be_disabled()
    press(stage, "Back")
    expect(stage.get_by_role("radio", name="Gradient")).to_be_checked()
    expect(part(stage, "count")).to_have_text("9")


def test_the_playground_tells_the_course_s_story(page):
    stage = visit(page, "playground")
    verdict = part(stage, "note")
    press(stage, "+10,000 steps")
    theta = descend(5000, 1000, areas, prices, 0.001, 10_000)
    assert readout(stage) == [
        10_000,
        *(round(t, 2) for t in theta),
        round(cost(*theta, areas, prices)),
    ]
    expect(verdict).to_contain_text("Not there yet")
    for _ in range(3):
        press(stage, "+10,000 steps")
    expect(verdict).to_contain_text("Converged at step 32,892")

    stage.get_by_role("radio", name="m²").check()
    expect(verdict).to_contain_text("Diverged")
    steps, *numbers = readout(stage)
    xs = [x * M2_PER_PYEONG for x in areas]
    theta = descend(5000, 1000 / M2_PER_PYEONG, xs, prices, 0.001, int(steps))
    expected = [*theta, cost(*theta, xs, prices)]
    assert numbers == pytest.approx(expected, rel=0.005)

    press(stage, "Rewind")
    expect(verdict).to_contain_text("over the limit of 0.0001569")
    stage.get_by_role("radio", name="standardised").check()
    type_in(part(stage, "alphaField"), "1")
    press(stage, "+1 step")
    expect(verdict).to_contain_text("Converged at step 1:")
    for _ in range(6):
        part(stage, "alphaSlider").press("ArrowRight")
    expect(verdict).to_contain_text("exactly at the limit")


def test_the_slider_stops_on_either_side_of_the_limit(page):
    stage = visit(page, "playground", "alpha=0.0016")
    for alpha, verdict in [("0.0017", "converge"), ("0.0018", "Diverging")]:
        part(stage, "alphaSlider").press("ArrowRight")
        expect(part(stage, "alphaField")).to_have_value(alpha)
        expect(part(stage, "note")).to_contain_text(verdict)


@pytest.mark.parametrize("steps", [40, 41])
def test_off_the_chart_is_written_on_the_side_where_the_line_is(page, steps):
    chart = part(
        visit(page, "playground", f"alpha=0.002&steps={steps}"), "houses"
    )
    theta = descend(5000, 1000, areas, prices, 0.002, steps)
    above = centre(chart.get_by_text("off the chart"))[1] < centre(chart)[1]
    assert above == (predict(*theta, 30) > 0)


def test_the_steps_have_an_end(page):
    stage = visit(page, "playground", "alpha=0.00001&steps=495000")
    press(stage, "+10,000 steps")
    assert readout(stage)[0] == 500_000
    expect(part(stage, "one")).to_be_disabled()


def test_play_can_be_paused_and_stops_on_arrival(page):
    page.clock.install()
    stage = visit(page, "playground", "theta=4000,1100")
    _, *start, _ = readout(stage)
    assert start == [4000, 1100]
    press(stage, "Play")
    page.clock.fast_forward(3000)
    press(stage, "Pause")
    steps, *theta, _ = readout(stage)
    assert steps > 0
    expected = descend(*start, areas, prices, 0.001, int(steps))
    assert theta == pytest.approx(expected, abs=0.005)
    page.clock.fast_forward(3000)
    assert readout(stage)[0] == steps
    press(stage, "Play")
    page.clock.fast_forward(60_000)
    expect(part(stage, "play")).to_have_text("Play")
    arrived = f"Converged at step {readout(stage)[0]:,.0f}:"
    expect(part(stage, "note")).to_contain_text(arrived)


def test_divergence_never_breaks_the_drawing(page):
    stage = visit(page, "playground", "theta=-100000,10000")
    drawings = stage.evaluate("""stage => {
        const part = (name) => stage.querySelector(`[data-part=${name}]`);
        const seen = [];
        for (const button of ["one", "one", "jump"]) {
            part("alphaSlider").value = 0;
            part("alphaSlider").dispatchEvent(new Event("input"));
            part(button).click();
            for (const radio of part("units").querySelectorAll("input")) {
                radio.click();
                for (const stop of [31, 39, 72, 78]) {
                    part("alphaSlider").value = stop;
                    part("alphaSlider").dispatchEvent(new Event("input"));
                    seen.push(stage.innerHTML);
                }
            }
        }
        return seen;
    }""")
    assert sum("off the chart" in html for html in drawings) > 20
    for html in drawings:
        assert not re.search(r"NaN|Infinity|undefined|∞|\de\+", html)
        assert not re.search(r'points="[^"]*\d{7}', html)


def test_under_reduced_motion_play_jumps_to_the_end(page):
    page.emulate_media(reduced_motion="reduce")
    stage = visit(page, "playground")
    press(stage, "Play")
    assert readout(stage)[0] == 32_892
