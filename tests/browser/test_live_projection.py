"""The scores as a point, and the closest point of the plane."""

import math

import pytest
from playwright.sync_api import expect

from tests.support.widgets import part, press, type_in, visit


def readings(stage):
    names = ["predictions", "distance", "angle"]
    return [part(stage, name).inner_text() for name in names]


def test_no_point_is_closer_than_the_one_at_a_right_angle(page):
    stage = visit(page, "projection")
    assert readings(stage) == ["(1, 2, 3)", "3.00", "55°"]
    press(stage, "Closest point")
    assert readings(stage) == ["(2, 3, 4)", "2.45", "90°"]
    for name in ["intercept θ₀", "slope θ₁"]:
        slider = stage.get_by_role("slider", name=name)
        slider.press("ArrowRight")
        assert float(readings(stage)[1]) > math.sqrt(6)
        expect(part(stage, "note")).to_contain_text("a closer point exists")
        slider.press("ArrowLeft")
        expect(part(stage, "note")).to_contain_text("no point is closer")


def test_the_view_turns_and_the_numbers_stay(page):
    stage = visit(page, "projection", "theta0=3&theta1=0")
    residual = part(stage, "space").locator("polyline.residual")
    before = residual.get_attribute("points")
    type_in(part(stage, "turnField"), "60")
    expect(residual).not_to_have_attribute("points", before)
    assert float(readings(stage)[1]) == pytest.approx(math.sqrt(8), abs=0.005)
