"""model.js, run by deno, against the Python that the lessons teach."""

import math
import random
from fractions import Fraction
from pathlib import Path

import pytest

from sitegen.pages.widgets import settings
from sitegen.pages.widgets.step import statements
from snippets import one_feature
from snippets.common.diagnosis import diagnose
from snippets.houses import areas, prices
from snippets.one_feature import cost, descend, gradient, predict
from tests.support.oracle import exact_fit
from tests.support.widgets import javascript

HOUSES = {"xs": areas, "ys": prices}
UNITS = settings("playground", "en")["units"]
PLAIN = {"shift": 0, "scale": 1}


def fresh_cases(seed, count):
    """Return pairs of a line and some houses."""
    rng = random.Random(seed)
    cases = []
    for _ in range(count):
        xs = [rng.uniform(-20, 200) for _ in range(rng.randint(2, 9))]
        ys = [rng.uniform(0, 70000) for _ in xs]
        theta = [rng.uniform(-3e4, 3e4), rng.uniform(-2e3, 2e3)]
        cases.append((theta, {"xs": xs, "ys": ys}))
    return cases


def limit_of(data):
    return diagnose([[x] for x in data["xs"]], data["ys"]).alpha_limit


def test_predictions_cost_and_gradient_match_python():
    cases = fresh_cases(1, 200)
    answers = javascript(
        "(t, d) => [m.residuals(t, d), m.cost(t, d), m.gradient(t, d)]", cases
    )
    for (theta, data), (errors, j, grad) in zip(cases, answers, strict=True):
        pairs = zip(data["xs"], data["ys"])
        assert errors == [predict(*theta, x) - y for x, y in pairs]
        assert j == pytest.approx(cost(*theta, **data), rel=1e-14)
        assert tuple(grad) == gradient(*theta, **data)


def test_the_best_line_is_exact():
    cases = [[data] for _, data in fresh_cases(2, 25)]
    for (data,), theta in zip(cases, javascript("m.bestFit", cases)):
        exact = exact_fit([[x] for x in data["xs"]], data["ys"])
        assert theta == pytest.approx([float(t) for t in exact], rel=1e-10)


def test_houses_of_one_size_get_the_level_line_through_their_mean():
    data = {"xs": [84.97] * 7, "ys": [1, 2, 3, 4, 5, 6, 7]}
    assert javascript("m.bestFit", [[data]]) == [[4, 0]]


@pytest.mark.parametrize("share", [0.01, 0.6, 0.999, 1.02, 1.2])
def test_every_visit_of_a_descent_is_pythons_to_the_last_bit(share):
    cases = [
        [theta, data, share * limit_of(data), 400, PLAIN]
        for theta, data in fresh_cases(3, 20)
    ]
    for case, run in zip(cases, javascript("m.descend", cases), strict=True):
        theta, data, alpha, steps, _ = case
        done = 0
        for visit in run["visits"]:
            more = int(visit["step"]) - done
            theta = descend(*theta, **data, alpha=alpha, steps=more)
            assert tuple(visit["theta"]) == theta
            done += more
        assert done == steps
        grew = run["last"]["cost"] > run["visits"][0]["cost"]
        assert grew == (share > 1)


def overflows(theta, data):
    try:
        return math.isinf(cost(*theta, **data))
    except OverflowError:
        return True


def test_a_diverging_descent_stops_just_before_python_overflows():
    rng = random.Random(4)
    cases = [
        [theta, data, limit_of(data) * 10 ** rng.uniform(0.1, 5), 9999, PLAIN]
        for theta, data in fresh_cases(4, 40)
    ]
    for case, run in zip(cases, javascript("m.descend", cases), strict=True):
        start, data, alpha, _, _ = case
        steps = int(run["last"]["step"])
        theta = descend(*start, **data, alpha=alpha, steps=steps)
        assert tuple(run["last"]["theta"]) == theta
        assert not overflows(theta, data)
        assert overflows(descend(*theta, **data, alpha=alpha, steps=1), data)
        assert run["arrival"] is None


def test_a_long_descent_keeps_few_visits_and_both_sides_of_a_zigzag():
    case = [[5000, 1000], HOUSES, 0.0017, 500_000, PLAIN]
    steps = [v["step"] for v in javascript("m.descend", [case])[0]["visits"]]
    assert len(steps) < 2000
    assert all((b - a) % 2 for a, b in zip(steps, steps[1:-1]))


def test_the_course_s_step_counts():
    runs = [("pyeong", 0.001), ("standard", 0.1), ("standard", 1)]
    arrivals = javascript(
        """(u, ys, alpha) => m.descend(m.toUnits([5000, 1000], u),
            {xs: u.xs, ys}, alpha, 40000, u).arrival""",
        [[UNITS[name], prices, alpha] for name, alpha in runs],
    )
    assert arrivals == [32_892, 72, 1]


def test_a_change_of_unit_keeps_the_line():
    cases = [
        [theta, units]
        for theta, _ in fresh_cases(5, 10)
        for units in UNITS.values()
    ]
    answers = javascript(
        "(t, u) => [m.toUnits(t, u), m.fromUnits(m.toUnits(t, u), u)]", cases
    )
    for (theta, units), (there, back) in zip(cases, answers, strict=True):
        assert back == pytest.approx(theta)
        assert [predict(*there, x) for x in units["xs"]] == pytest.approx(
            [predict(*theta, x) for x in areas]
        )


def test_overshoot_is_the_growth_that_python_shows():
    alphas = [0.0018, 0.002, 0.01]
    cases = [[alpha, limit_of(HOUSES)] for alpha in alphas]
    for alpha, factor in zip(alphas, javascript("m.overshoot", cases)):
        before, after = (
            descend(5000, 1000, areas, prices, alpha, n)[1] for n in (250, 251)
        )
        assert factor == pytest.approx(-after / before)


@pytest.mark.parametrize("reach", [1, 1e6])  # zoomed in, and around it all
def test_contours_are_level(reach):
    cases = [
        [data, cost(*theta, **data), [[t - reach, t + reach] for t in theta]]
        for theta, data in fresh_cases(6, 10)
    ]
    curves = javascript("(d, J, w) => m.contour(d, J, w[0])", cases)
    for (data, level, window), points in zip(cases, curves, strict=True):
        assert [cost(*p, **data) for p in points] == pytest.approx(
            [level] * len(points)
        )
        low, high = window[0]
        assert all(low - 1e-6 <= p[0] <= high + 1e-6 for p in points)
        assert min(p[0] for p in points) < (low + high) / 2
        assert max(p[0] for p in points) > (low + high) / 2


def test_numbers_are_written_as_a_reader_expects():
    expected = {
        "number(-1234.5, 2)": "−1,234.5",
        "number(-0.004, 2)": "0",
        "number(0.00001, 8)": "0.00001",
        "number(-9.996e120)": "−1.00×10¹²¹",
        "fixed(1045.198, 2)": "1,045.20",
        "fixed(-0.001, 2)": "0.00",
        "fixed(1.5e20, 2)": "1.50×10²⁰",
        "operand(-3)": "(−3)",
        "operand(2e12)": "(2.00×10¹²)",
        "is(500000)": "= 500,000",
        "is(0.1 + 0.2, 2)": "= 0.3",
        "is(1e6 / 9)": "≈ 111,111",
        "is(12345678901)": "≈ 1.23×10¹⁰",
    }
    calls = ", ".join(f"m.{call}" for call in expected)
    (texts,) = javascript(f"() => [{calls}]", [[]], "widgets/shared/format.js")
    assert dict(zip(expected, texts)) == expected


def test_the_limits_on_alpha_are_the_course_s():
    assert {name: u["limit"] for name, u in UNITS.items()} == pytest.approx(
        {"pyeong": 0.00171315, "m2": 0.00015686, "standard": 2}, abs=5e-9
    )
    assert UNITS["m2"]["xs"][0] == pytest.approx(Fraction(30 * 400, 121))


def test_the_step_figure_shows_lines_of_the_real_source():
    source = Path(one_feature.__file__).read_text(encoding="utf-8")
    code = settings("step", "ko")["code"]
    lines = [line for block in code.values() for line in block]
    assert len(lines) == 7
    assert set(lines) <= {line.strip() for line in source.splitlines()}
    with pytest.raises(ValueError, match="line of descend .*'slope ='"):
        statements(one_feature.descend, "slope =")


def test_an_unknown_widget_is_refused_by_name():
    with pytest.raises(ValueError, match="'surface'.*contours, home"):
        settings("surface", "en")


def test_prices_are_written_as_people_say_them():
    korean = {
        45000: "4억 5천만",
        45200: "4억 5,200만",
        30000: "3억",
        9000: "9천만",
        10100: "1억 100만",
        12_340_000: "1,234억",
    }
    cases = [*([price, "ko"] for price in korean), [45000, "en"]]
    texts = javascript("m.amount", cases, "widgets/home/won.js")
    assert texts == [*korean.values(), "450,000,000"]
