"""Momentum against plain descent."""

import re

import numpy as np
from playwright.sync_api import expect

from snippets.beyond.momentum import descend_with_momentum
from snippets.houses import areas, prices
from snippets.with_numpy import add_ones
from tests.support.widgets import (
    PHONE,
    centre,
    part,
    press,
    swipe,
    type_in,
    visit,
)


def test_the_race_tells_the_lesson_s_story(page):
    stage = visit(page, "race")
    count, note = part(stage, "momentum"), part(stage, "note")
    expect(count).to_have_text("3,226 steps")
    type_in(part(stage, "betaField"), "0.99")
    expect(count).to_have_text("1,407 steps")
    X, y = add_ones(np.array(areas)), np.array(prices)
    lowest = min(
        descend_with_momentum(np.array([5000, 1000]), X, y, 0.001, 0.99, n)[0]
        for n in range(200, 240)
    )
    expect(note).to_contain_text(f"runs {9500 / 3 - lowest:.0f} past")
    press(stage, "Best pair")
    expect(count).to_have_text("354 steps")
    expect(part(stage, "plain")).to_have_text("32,892 steps")
    expect(stage.get_by_role("status")).to_contain_text("354 steps")
    expect(page).to_have_url(re.compile("alpha=0.0033324&beta=0.94558"))
    stage.get_by_role("slider", name="Momentum β").press("Home")
    expect(count).to_have_text("diverges")
    expect(note).to_contain_text("below 0.0017131")
    assert not re.search("NaN|Infinity", stage.inner_html())


def test_a_thumb_slides_momentum_down_to_plain_descent(page):
    page.set_viewport_size(PHONE)
    stage = visit(page, "race", "beta=1")
    part(stage, "betaSlider").scroll_into_view_if_needed()
    swipe(page, centre(part(stage, "betaSlider")), -120, 0)
    expect(part(stage, "betaField")).to_have_value("0")
    for racer in ("plain", "momentum"):
        expect(part(stage, racer)).to_have_text("32,892 steps")
