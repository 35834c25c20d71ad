"""The plans add up, their links set the figures, and the keys are exact."""

import re
from fractions import Fraction

import pytest
from bs4 import BeautifulSoup

from snippets.houses import M2_PER_PYEONG, areas, prices
from snippets.one_feature import descend
from tests.support.oracle import exact_fit
from tests.support.paths import ROOT
from tests.support.widgets import readout

SHEETS = {  # features, prices, starting point, learning rate
    1: ([1, 2, 3], [4, 5, 9], (0, 1), Fraction(1, 10)),
    2: ([1, 2, 3, 4], [3, 4, 7, 8], (1, 1), Fraction(1, 2)),
    3: ([-1, -1, 1, 1], [4, 6, 10, 12], (4, 1), Fraction(1, 2)),
}


def plans(language):
    path = ROOT / "docs" / language / "teaching.md"
    return path.read_text(encoding="utf-8")


def rows(language):
    """Return the plans' rows: minutes, slide numbers, deck and first slide."""
    row = (
        r"^\| (\d+)–(\d+) \| "
        r"\[(?:\d: )?(\d+)(?:–(\d+))?\]\(slides/(\d)\.md#(\S+)\)"
    )
    return [
        (*map(int, (start, end, first, last or first, deck)), slide)
        for start, end, first, last, deck, slide in re.findall(
            row, plans(language), re.M
        )
    ]


def test_each_of_the_five_plans_fills_ninety_minutes():
    assert rows("ko") == rows("en")
    minute = 0
    for start, end, *_ in rows("en"):
        assert start == minute % 90 < end <= 90
        minute += end - start
    assert minute == 5 * 90


@pytest.mark.parametrize("language", ["", "en/"])
def test_the_times_in_the_speaker_notes_add_up_to_the_plans(site, language):
    decks = {
        number: article(site, f"{language}slides/{number}")("section")
        for number in range(1, 5)
    }
    for start, end, first, last, deck, slide in rows("en"):
        run = decks[deck][first - 1 : last]
        assert run[0]["id"] == slide
        assert sum(int(s["data-timing"]) for s in run) == 60 * (end - start)
    # The four classes use every slide, at the minute that its note gives.
    opening = [row[-1] for row in rows("en")].index("title")
    used = []
    for start, end, first, last, deck, _ in rows("en")[opening:]:
        run = decks[deck][first - 1 : last]
        assert run[0].aside.b.text.startswith(f"{start}:00–")
        assert run[-1].aside.b.text.endswith(f"–{end}:00")
        used += [(deck, s["id"]) for s in run]
    assert used == [(n, s["id"]) for n, deck in decks.items() for s in deck]


def walked(steps, alpha=0.001, unit=1):
    """Return the playground's steps and parameters, from our first guess."""
    xs = [area * unit for area in areas]
    return [steps, *descend(5000, 1000 / unit, xs, prices, alpha, steps)]


STATES = {  # the playground's numbers, or a part of the figure and its text
    "cost.md?theta=5000,1000": ("", "J = 500,000"),
    "cost.md?hold": ("", "75,000"),
    "gradient.md?theta=9000,1200&hold": ("", "10,333"),
    "gradient.md?scales=equal": ("[aria-pressed=true]", "Equal scales"),
    "gradient-descent.md?step=1&part=predict": ("", "Code predict()"),
    "exact-answer.md?hold": ("", "500,000"),
    "learning-rate.md?steps=10000&hold": walked(10_000),
    "learning-rate.md?alpha=0.002&steps=20&hold": walked(20, alpha=0.002),
    "learning-rate.md?units=m2&steps=5&hold": walked(5, unit=M2_PER_PYEONG),
    "learning-rate.md?units=standard&alpha=1&steps=1&hold": [
        *(1, 34666.67, 17146.43)
    ],
    "momentum.md?beta=0.99&hold": ("", "1,407"),
    "overfitting.md?hold": ("", "Degree"),
    "uncertainty.md?hold": ("", "Resample once"),
}


def test_links_open_the_live_figures_in_the_state_described(page):
    assert {*re.findall(r"\(([\w.-]+\?[^#]+)#live", plans("en"))} == {*STATES}
    page.goto("en/teaching/")
    links = page.locator("article a[href*='?']").evaluate_all(
        "links => links.map(link => link.href)"
    )
    for address, state in STATES.items():
        wanted = address.replace(".md", "/") + "#"
        page.goto(next(link for link in links if wanted in link))
        stage = page.locator("figure:target .stage")
        stage.locator("svg text").first.wait_for()
        if address.endswith("hold"):
            assert stage.locator(".spoiler:visible").count() == 0, address
            page.locator("figure:target .show-answer").click()
        if isinstance(state, list):
            assert readout(stage)[:3] == pytest.approx(state, rel=0.005)
        else:
            part = stage.locator(state[0]) if state[0] else stage
            assert state[1] in part.inner_text(), address


def working(theta, xs, ys):
    """Return a key's table, the cost and the gradient, in fractions."""
    rows = []
    for x, y in zip(xs, ys):
        r = theta[0] + theta[1] * x - y
        rows.append([x, y, y + r, r, r * r, r * x])
    sums = [Fraction(sum(row[j] for row in rows)) for j in (3, 4, 5)]
    m = len(xs)
    return [*rows, sums], sums[1] / (2 * m), (sums[0] / m, sums[2] / m)


def step(theta, xs, ys, alpha):
    return [t - alpha * g for t, g in zip(theta, working(theta, xs, ys)[2])]


def numbers(text):
    found = re.findall(r"-?\d+(?:\.\d+)?", text.replace("−", "-"))
    return [Fraction(number) for number in found]


def article(site, path):
    html = (site / path / "index.html").read_text(encoding="utf-8")
    return BeautifulSoup(html, "html.parser").article


def tables(soup):
    return [
        [numbers(row.get_text(" ")) for row in body("tr")]
        for body in soup("tbody")
    ]


def results(soup):
    """Return the numbers after the last = of each line of the formulas."""
    lines = [x for tex in soup("annotation") for x in tex.text.split(r"\\")]
    return [numbers(line.rpartition("=")[2]) for line in lines if "=" in line]


@pytest.mark.parametrize("language", ["", "en/"])
@pytest.mark.parametrize("number", SHEETS)
def test_a_key_is_exact_and_belongs_to_its_sheet(site, number, language):
    xs, ys, start, alpha = SHEETS[number]
    first = step(start, xs, ys, alpha)
    second = step(first, xs, ys, alpha)
    before, after = working(start, xs, ys), working(first, xs, ys)
    best = exact_fit([[x] for x in xs], ys)
    key = article(site, f"{language}worksheets/{number}-key")
    assert tables(key) == [before[0], after[0]]
    expected = [
        *[[before[1]], [*before[2]], [first[0]], [first[1]]],
        *[[after[1]], [*after[2]], [second[0]], [second[1]]],
        [0, 0] if number == 1 else best,  # the gradient there, or the place
    ]
    remaining = iter(results(key))
    assert all(result in remaining for result in expected)  # and in order
    assert (after[1] > before[1]) == (number == 2)
    sheet = article(site, f"{language}worksheets/{number}")
    given = [[y] if number == 3 else [x, y] for x, y in zip(xs, ys)]
    assert tables(sheet) == [[*given, []]] * 2
    assert number != 1 or best in results(sheet)  # the friend's line
    assert [*start] in results(sheet) and [alpha] in results(sheet)


def test_the_last_questions(variables):
    found = variables("sheets")
    assert found["one"]["price"] == pytest.approx(11)
    assert found["one"]["best"]["r"] == pytest.approx([-0.5, 1, -0.5])
    parts = [found["two"][name] for name in ("products", "squares")]
    assert parts == [9, 5]
    assert found["gentle"]["at"][1]["theta"] == pytest.approx([1.2, 1.6])
    assert found["gentle"]["at"][1]["J"] == pytest.approx(0.17)
    zs, ys, start, _ = SHEETS[3]
    best = exact_fit([[z] for z in zs], ys)
    assert found["leap"]["at"][1]["theta"] == best
    for steps, at in enumerate(found["three"]["at"]):
        left = [(s - b) / 2**steps for s, b in zip(start, best)]
        assert [t - b for t, b in zip(at["theta"], best)] == left
    raw = exact_fit([[size] for size in found["sizes"]], ys)
    assert found["unscaled"] == pytest.approx(raw)


@pytest.mark.parametrize("language", ["", "en/"])
def test_the_fourth_key_is_exact_for_the_houses_on_its_sheet(site, language):
    sheet = article(site, f"{language}worksheets/4")
    key = article(site, f"{language}worksheets/4-key")
    seen, unseen = (rows[:-1] for rows in tables(sheet)[:2])

    def fit(houses, degree=1):
        X = [[x**k for k in range(1, degree + 1)] for x, _ in houses]
        return exact_fit(X, [y for _, y in houses])

    def h(theta, x):
        return sum(t * x**k for k, t in enumerate(theta))

    models = [[sum(y for _, y in seen) / 3], fit(seen), fit(seen, 2)]
    given = [numbers(tex.text) for tex in sheet("annotation")]
    assert all(theta in [row[:3] for row in given] for theta in models)
    sums = []
    for houses, table in zip([seen, unseen], tables(key)):
        rows = [[x, y, *(h(t, x) - y for t in models)] for x, y in houses]
        sums.append([sum(row[j] ** 2 for row in rows) for j in (2, 3, 4)])
        assert table[:-1] == rows and table[-1][-3:] == sums[-1]
    baseline, line, curve = sums[1]
    assert sums[0][2] == 0 and line < curve < baseline
    assert [sum(y for _, y in unseen) / 4] == models[0]
    [rmse], [score] = results(key.select_one("#held-out ~ .formula"))
    assert (rmse**2, score) == (line / 4, 1 - line / baseline)

    for house, row in zip(seen, tables(key)[2], strict=True):
        (x, y), theta = house, fit([other for other in seen if other != house])
        assert row == [theta[1], h(theta, x), h(theta, x) - y]
        assert abs(row[2]) > abs(h(models[1], x) - y)
    drawn = [cell.text.split(", ") for cell in sheet("thead")[3]("th")[1:]]
    slopes = [fit([seen["ABC".index(n)] for n in names])[1] for names in drawn]
    assert tables(key)[3] == [slopes]


def test_the_fourth_sheets_prices_and_coverage(variables):
    found = variables("judging")
    assert (found["riverside"], found["hillside"]) == (14, 10)
    assert (found["overall"], found["large"]) == (0.95, 0.8)
