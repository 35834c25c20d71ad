"""The outlier, under the squared and the absolute cost."""

import re
from statistics import mean

import pytest
from playwright.sync_api import expect

from tests.support.widgets import PHONE, centre, drag, part, swipe, visit

OTHERS = [24000, 29000, 34000, 38000]


def price(house):
    return int(house.get_attribute("aria-valuenow"))


def assert_the_line_meets_the_bottom_of_the_curve(stage):
    line, curve = (
        stage.locator(kind).evaluate("e => [...e.points].map(p => [p.x, p.y])")
        for kind in ("polyline.fit", "polyline.curve")
    )
    lowest = max(y for _, y in curve)
    bottom = [x for x, y in curve if y == lowest]
    assert mean(bottom) == pytest.approx(line[0][0], abs=2)


def test_the_outlier_drags_the_mean_and_not_the_median(page):
    stage = visit(page, "outlier")
    house, note = stage.get_by_role("slider"), part(stage, "note")
    expect(note).to_contain_text("the mean, 40,000")
    drag(house, 100, 0)
    assert price(house) > 85000
    expect(note).to_contain_text(f"mean, {mean([*OTHERS, price(house)]):,}")
    assert_the_line_meets_the_bottom_of_the_curve(stage)
    stage.get_by_role("radio", name="Absolute cost").check()
    drag(house, 400, 0)
    assert price(house) == 120000
    expect(note).to_contain_text("the median, 34,000")
    assert_the_line_meets_the_bottom_of_the_curve(stage)
    expect(page).to_have_url(re.compile("outlier=120000&loss=absolute"))


@pytest.mark.parametrize(("loss", "power"), [("squared", 2), ("absolute", 1)])
def test_the_curve_is_the_cost_of_each_guess(page, loss, power):
    stage = visit(page, "outlier", f"loss={loss}")
    points = "e => [...e.points].map(p => [p.x, p.y])"
    (left, floor), (right, _) = stage.locator(".axis").last.evaluate(points)
    xs, ys = zip(*stage.locator(".curve").evaluate(points))
    guesses = [1.03 * 120000 * (x - left) / (right - left) for x in xs]
    prices = [*OTHERS, 75000]
    costs = [mean(abs(g - p) ** power for p in prices) for g in guesses]
    scale = (floor - ys[0]) / costs[0]
    assert ys == pytest.approx([floor - scale * c for c in costs], abs=0.3)


def test_keys_and_a_thumb_move_the_outlier(page):
    page.set_viewport_size(PHONE)
    stage = visit(page, "outlier", "outlier=45000&loss=cubed")
    house = stage.get_by_role("slider", name="outlier")
    house.press("Shift+ArrowRight")
    expect(stage.get_by_role("status")).to_contain_text("the mean, 36,000")
    swipe(page, centre(house), -60, 0)
    assert price(house) < 40000
