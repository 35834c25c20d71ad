"""Slopes that pile up beside the textbook's claim."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.widgets import part, press, shown, visit


def test_the_slopes_spread_over_twice_as_widely_as_the_formula_claims(page):
    page.emulate_media(reduced_motion="reduce")
    stage = visit(page, "bootstrap")
    note, bars = part(stage, "note"), stage.locator(".bar")
    expect(part(stage, "sales")).to_contain_text("slope 111.7")
    expect(bars).to_have_count(0)
    press(stage, "Resample once")
    expect(bars).to_have_count(1)
    dots = "".join(
        cloud.get_attribute("d") for cloud in stage.locator(".cloud").all()
    )
    assert dots.count("M") / 2930 == pytest.approx(0.632, abs=0.03)
    press(stage, "1,000 more")
    expect(stage.get_by_role("status")).to_contain_text("of 1,001 slopes")
    assert shown(stage, "claimed") == 2.07
    assert shown(stage, "found") == pytest.approx(4.81, abs=0.3)
    assert 35 < int(re.search(r"or (\d+)%", note.inner_text())[1]) < 45
    expect(page).to_have_url(re.compile("resamples=1001"))
    seen = note.inner_text()
    stage = visit(page, "bootstrap", "resamples=1001")
    expect(part(stage, "note")).to_have_text(seen)


def test_the_bars_outside_the_interval_hold_the_slopes_outside_it(page):
    stage = visit(page, "bootstrap", "resamples=500")
    height = "bars => bars.reduce((sum, e) => sum + e.getBBox().height, 0)"
    outside, whole = (
        stage.locator(kind).evaluate_all(height)
        for kind in (".outside", ".bar")
    )
    count = re.search(r"(\d+) of 500", part(stage, "note").inner_text())[1]
    assert outside / whole == pytest.approx(int(count) / 500, abs=0.005)


def test_resampling_has_an_end_and_starts_over(page):
    stage = visit(page, "bootstrap", "resamples=5000")
    expect(part(stage, "many")).to_be_disabled()
    press(stage, "Start over")
    expect(stage.locator(".bar")).to_have_count(0)
    expect(part(stage, "many")).to_be_enabled()
