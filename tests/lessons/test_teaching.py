"""The plans add up, their links set the figures, and the keys are exact."""

import math
import re
from fractions import Fraction
from statistics import pvariance

import pytest
from bs4 import BeautifulSoup

from sitegen.pages import left_out
from sitegen.pages.lesson import front_matter
from snippets.houses import M2_PER_PYEONG, areas, prices
from snippets.one_feature import descend
from tests.support.oracle import exact_fit
from tests.support.paths import ROOT, page_source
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


def test_each_of_the_six_plans_fills_ninety_minutes():
    assert rows("ko") == rows("en")
    minute = 0
    for start, end, *_ in rows("en"):
        assert start == minute % 90 < end <= 90
        minute += end - start
    assert minute == 6 * 90


@pytest.mark.parametrize("language", ["", "en/"])
def test_the_times_in_the_speaker_notes_add_up_to_the_plans(site, language):
    decks = {
        number: article(site, f"{language}slides/{number}")("section")
        for number in range(1, 6)
    }
    for start, end, first, last, deck, slide in rows("en"):
        run = decks[deck][first - 1 : last]
        assert run[0]["id"] == slide
        assert sum(int(s["data-timing"]) for s in run) == 60 * (end - start)
    # The five classes use every slide up to the summary, at the minute that
    # its note gives. The single class, which comes last, starts at `houses`.
    single = [row[-1] for row in rows("en")].index("houses")
    used = []
    for start, end, first, last, deck, _ in rows("en")[:single]:
        run = decks[deck][first - 1 : last]
        assert run[0].aside.b.text.startswith(f"{start}:00–")
        assert run[-1].aside.b.text.endswith(f"–{end}:00")
        used += [(deck, s["id"]) for s in run]
    expected = []
    for number, deck in decks.items():
        names = [slide["id"] for slide in deck]
        expected += [(number, n) for n in names[: names.index("summary") + 1]]
    assert used == expected


def main_path():
    """Return the text of the lessons that cannot be left out."""
    pages = (ROOT / "docs" / "en").glob("*.md")
    return "".join(
        path.read_text(encoding="utf-8")
        for path in pages
        if not front_matter(path).get("optional")
    )


@pytest.mark.parametrize("language", ["ko", "en"])
def test_a_plans_link_and_command_name_the_same_exercises(language):
    text = plans(language)
    links = re.findall(r"\(progress\.md\?only=(\S+?)\)", text)
    commands = re.findall(
        r"^linreg-course grade .* --only (.*?) --", text, re.M
    )
    assert len(links) == 6
    assert [x.split(",") for x in links] == [x.split() for x in commands]
    taught = re.findall(r"::: exercise (\w+)", main_path())
    assert set(" ".join(commands).split()) <= set(taught)


@pytest.mark.parametrize("language", ["ko", "en"])
@pytest.mark.parametrize("number", range(1, 6))
def test_leaving_out_lessons_takes_only_slides_after_the_summary(
    language, number
):
    setting = re.search(r"leave_out: (.*)", plans(language))[1]
    names = left_out.lessons_named(setting, ROOT / "docs" / "en")
    deck = page_source(language, f"slides/{number}.md")
    planned = re.match(r"(?s).*\{#summary .*?(?=\n## |\Z)", deck)[0]
    assert left_out.strip(deck, names).strip() == planned.strip()
    borrowed = re.findall(r"::: (?:quiz|exercise) \w+\n", planned)
    assert borrowed and all(task in main_path() for task in borrowed)


def walked(steps, alpha=0.001, unit=1):
    """Return the playground's steps and parameters, from our first guess."""
    xs = [area * unit for area in areas]
    return [steps, *descend(5000, 1000 / unit, xs, prices, alpha, steps)]


STATES = {  # the playground's numbers, or some of a figure's text
    "cost.md?theta=5000,1000": "= 500,000",
    "cost.md?hold": "75,000",
    "gradient.md?theta=9000,1200&hold": "10,333",
    "gradient-descent.md?step=1&part=predict": "return theta0",
    "learning-rate.md?steps=10000&hold": walked(10_000),
    "learning-rate.md?alpha=0.002&steps=20&hold": walked(20, alpha=0.002),
    "learning-rate.md?units=m2&steps=5&hold": walked(5, unit=M2_PER_PYEONG),
    "learning-rate.md?units=standard&alpha=1&steps=1&hold": [
        *(1, 34666.67, 17146.43)
    ],
    "overfitting.md?hold": "Degree",
    "uncertainty.md?hold": "Resample once",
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
            assert state in stage.inner_text(), address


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
    for slope, errors, penalty, total in tables(key)[3]:
        assert errors == (slope - 6) ** 2 + (-slope + 6) ** 2
        assert (penalty, total) == (slope**2, errors + slope**2)
    assert min(tables(key)[3], key=lambda row: row[3])[0] == 4


def test_the_fourth_sheets_prices(variables):
    found = variables("judging")
    assert (found["riverside"], found["hillside"]) == (14, 10)


@pytest.mark.parametrize("language", ["", "en/"])
def test_the_fifth_key_is_exact_for_the_houses_on_its_sheet(site, language):
    sheet = article(site, f"{language}worksheets/5")
    key = article(site, f"{language}worksheets/5-key")
    houses = tables(sheet)[1][:-1]
    slopes, gaps, anova, features = tables(key)

    def fit(rows):
        return exact_fit([[x] for x, _ in rows], [y for _, y in rows])

    drawn = [cell.text for cell in sheet.thead("th")[1:]]
    resamples = [[houses["ABCD".index(n)] for n in names] for names in drawn]
    assert slopes == [[fit(resample)[1] for resample in resamples]]

    intercept, slope = fit(houses)
    mean = sum(y for _, y in houses) / 4
    expected = []
    for x, y in houses:
        h = intercept + slope * x
        expected.append([x, y, h, y - mean, h - mean, y - h])
    sst, ssr, sse = (sum(row[j] ** 2 for row in expected) for j in (3, 4, 5))
    assert gaps == [*expected, [sst, ssr, sse]]
    assert anova == [[ssr, 1, ssr], [sse, 2, sse / 2]]

    score, f, s, error, t = (
        numbers(line.replace("[0.5em]", ""))[-1]
        for tex in key.select("#anova ~ .formula annotation")
        for line in tex.text.split(r"\\")
    )
    spread = numbers(key.annotation.text)[-1]
    assert spread**2 == pvariance(slopes[0])
    assert (score, f) == (round(ssr / sst, 2), ssr / (sse / 2))
    assert (s**2, error**2, t) == (sse / 2, sse / 2 / 4, slope / error)
    assert [row[:2] for row in features] == tables(sheet)[3]
    assert all(t == coef / error for coef, error, t in features)


def test_the_fifth_sheets_slope_is_not_significant(variables):
    found = variables("doubting")
    # With two degrees of freedom, the t distribution has a closed form.
    assert found["p"] == pytest.approx(1 - 4 / math.sqrt(4**2 + 2))
    multiplier = 0.95 * math.sqrt(2 / (1 - 0.95**2))
    assert found["multiplier"] == pytest.approx(multiplier)
    assert found["low"] == pytest.approx(10 - multiplier * 2.5)
    assert found["low"] < 0
    assert (found["overall"], found["large"]) == (0.95, 0.8)
