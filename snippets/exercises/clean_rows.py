"""Exercise: numbers from the cells of a real export."""

import math

from snippets.exercises.grader.draw import Draw
from snippets.exercises.grader.exercise import Exercise, _


def clean_rows(
    rows: list[tuple[str, str]],
) -> tuple[list[float], list[float], int]:
    """Return the usable areas and prices, and how many rows were not."""
    areas = []
    prices = []
    for area_text, price_text in rows:
        try:
            area = float(area_text.replace(",", ""))
            price = float(price_text.replace(",", ""))
        except ValueError:
            continue  # not a number, so go on to the next row
        if math.isfinite(area) and math.isfinite(price):
            areas.append(area)
            prices.append(price)
    skipped = len(rows) - len(areas)
    return areas, prices, skipped


def random_case(draw: Draw) -> tuple:
    """Return rows of good and bad cells, of which one stands twice."""
    good = ["7", " 8.25", "1,200 ", "3,000,000", "-4", "0", "-1,050.5"]
    bad = ["", " ", "-", "n/a", "nan", "inf", "-inf", "Infinity", "-NaN"]
    rows = [tuple(draw.choices(good, 2)) for _ in range(4)]
    for cell in draw.shuffled(bad)[:5]:
        rows.append(tuple(draw.shuffled([cell, draw.choice(good)])))
    return (draw.shuffled(rows + rows[:1]),)


EXERCISE = Exercise(
    clean_rows,
    rules=_(
        "`rows` is a list of pairs of texts, an area and a price. Skip a "
        "whole row if either text is not a usable number, and keep every "
        "other row. Return `areas, prices, skipped`: two lists of numbers, "
        'and the count of skipped rows. For example, `[("59.6", "82,200"), '
        '("84", "-")]` gives `[59.6], [82200.0], 1`.'
    ),
    cases=[
        ([("84.97", "78,000"), ("59.9", "-"), (" 114.5", " 125,500 ")],),
        ([("30", "34000"), ("50", "56000"), ("30", "34000")],),
        ([("", "9,000"), ("33", ""), ("1,204.5", "1,250,000"), ("?", "?")],),
        (
            [
                ("45", "nan"),
                ("NaN", "7"),
                ("12", "950.5"),
                ("inf", "3"),
                ("8", "inf"),
            ],
        ),
        ([("0", "500"), ("20", "0"), ("18", "-1,200"), ("-2.5", "40")],),
        ([("area", "price"), ("3 rooms", "700"), ("1.2.3", "5")],),
        ([("inf", "nan"), ("7", "8")],),
        ([("-inf", "5"), ("7", "8"), ("6", "-inf")],),
        ([("Infinity", "5"), ("7", "8"), ("6", "+INF"), ("-nan", "2")],),
    ],
    random_case=random_case,
    mistakes={
        _(
            "You skip numbers that have commas. Remove the commas before "
            "converting."
        ): {'.replace(",", "")': ""},
        _(
            "float() accepts the texts nan and inf, but they are not finite "
            "numbers. One of them would spoil the whole fit."
        ): [{"math.isfinite": "str"}, {"math.isfinite": "not math.isnan"}],
        _(
            "You skip inf, but keep -inf. math.isfinite refuses both, and "
            "nan too."
        ): {"math.isfinite": "math.inf > "},
        _(
            "You skip rows that hold a zero. It may be suspect, but it is a "
            "number."
        ): {"if math": "if area and price and math"},
        _(
            "The third result is the number of rows that you keep. Count "
            "those that you skip."
        ): {"len(rows) - ": ""},
        _(
            "You keep the area of a row whose price is bad, so the two lists "
            "no longer pair up. Check both cells before you append either."
        ): [
            {
                "areas.append(area)": "pass",
                "price = ": "areas.append(area); price = ",
                "len(areas)": "len(prices)",
                "math.isfinite": "str",
            },
            {
                "areas.append(area)": "pass",
                "price = ": "areas += filter(math.isfinite, [area]); price = ",
                "len(areas)": "len(prices)",
            },
        ],
    },
)
