"""A polynomial's degree and penalty."""

import re

import pytest
from playwright.sync_api import expect

from snippets.beyond.ridge import fit_ridge
from snippets.common.scores import rmse
from snippets.data.flats import invent_flats, powers
from snippets.with_numpy import add_ones
from tests.support.flats import SHOWN, errors
from tests.support.widgets import part, shown, type_in, visit

FLATS = {
    "training": invent_flats(12, seed=2),
    "validation": invent_flats(1000, seed=100),
}


def assert_errors_are_pythons(stage, degree, penalty):
    ages, prices = FLATS["training"]
    theta = fit_ridge(powers(ages, degree), prices, penalty)
    for name, (ages, prices) in FLATS.items():
        error = rmse(prices, add_ones(powers(ages, degree)) @ theta)
        assert shown(stage, name) == pytest.approx(error, abs=0.51)


def test_the_degree_goes_from_underfitting_to_overfitting(page):
    stage = visit(page, "overfit", "degree=12")
    verdicts = []
    for degree in range(1, 12):
        assert_errors_are_pythons(stage, degree, 0)
        verdicts.append(part(stage, "note").inner_text().split(":")[0])
        stage.get_by_role("slider", name="Degree").press("ArrowRight")
    expected = ["Underfitting"] + 7 * ["A good fit"] + 3 * ["Overfitting"]
    assert verdicts == expected
    expect(stage.get_by_role("status")).to_contain_text("training RMSE 0.")


def test_the_overfitting_lesson_shows_no_penalty(page):
    stage = visit(page, "overfit", "degree=11")
    expect(stage.get_by_role("slider")).to_have_count(1)
    expect(stage).not_to_contain_text("λ")


def test_a_poor_fit_overfits_only_where_more_penalty_would_help(page):
    stage = visit(page, "ridge")
    verdicts = {}
    for penalty in (0, 0.0001, 0.025, 1, 2.5, 3, 5, 10, 30, 100):
        type_in(part(stage, "penaltyField"), f"{penalty}")
        assert_errors_are_pythons(stage, 11, penalty)
        verdict = part(stage, "note").inner_text().split(":")[0]
        verdicts[penalty] = verdict
        now, stronger = (errors(SHOWN, 11, penalty + d)[1] for d in (0, 1e-4))
        if verdict != "A good fit":
            assert (verdict == "Overfitting") == (stronger < now), penalty
    assert verdicts[0] == "Overfitting"
    assert verdicts[0.025] == "A good fit"
    assert verdicts[3] == "Underfitting"


DOTS_UNDER_LABELS = """(chart) => {
    const dots = chart.querySelector(".cloud").getAttribute("d")
        .match(/[\\d.]+,[\\d.]+/g).map((dot) => dot.split(","));
    return [...chart.querySelectorAll(".halo")].map((label) => {
        const { x, y, width, height } = label.getBBox();
        return dots.filter(([a, b]) =>
            x < a && a < x + width && y < b && b < y + height).length;
    });
}"""


@pytest.mark.parametrize("language", ["", "en/"])
def test_the_labels_keep_off_the_unseen_flats(page, language):
    for width in (360, 1280):
        page.set_viewport_size({"width": width, "height": 800})
        chart = part(visit(page, "ridge", "", language), "curve")
        assert chart.evaluate(DOTS_UNDER_LABELS) == [0, 0]


def test_a_negative_penalty_is_refused(page):
    stage = visit(page, "ridge")
    type_in(part(stage, "penaltyField"), "100")
    type_in(part(stage, "penaltyField"), "-1")
    assert_errors_are_pythons(stage, 11, 100)
    expect(page).to_have_url(re.compile("penalty=100"))
