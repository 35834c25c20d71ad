"""What the lesson on pandas says is true, by the csv module's reading."""

import csv
from statistics import mean, median

import numpy as np
import pandas as pd
from pytest import approx

from tests.support.grading import assert_exercise
from tests.support.paths import ROOT

TEXT = (ROOT / "snippets/data/ames.csv").read_text(encoding="utf-8")
ROWS = list(csv.DictReader(TEXT.splitlines()))
AREAS, YEARS, PRICES = (
    np.array([float(row[name]) for row in ROWS])
    for name in ("area_ft2", "year_built", "price")
)


def test_the_first_four_houses_are_those_quoted():
    assert PRICES[:4].tolist() == [215_000, 105_000, 172_000, 244_000]
    assert (AREAS[0], ROWS[0]["bedrooms"]) == (1656, "3")
    assert np.flatnonzero(AREAS[:4] > 1500).tolist() == [0, 3]


def test_a_long_tail_lifts_the_mean_above_the_median(variables):
    assert round(variables("sales_column")["mean"]) == 180_796
    assert median(PRICES) == 160_000
    assert PRICES.min() > 0 and PRICES.max() > 700_000
    assert np.mean((PRICES > 100_000) & (PRICES < 250_000)) > 0.7


def test_large_new_houses_cost_far_more(variables):
    expected = PRICES[(AREAS > 1500) & (YEARS >= 2000)].mean()
    assert variables("sales_two_tests")["mean_price"] == approx(expected)
    assert expected > 1.5 * PRICES.mean()


def test_northridge_is_the_most_expensive():
    groups = {}
    for row, price in zip(ROWS, PRICES):
        groups.setdefault(row["neighbourhood"], []).append(price)
    assert max(groups, key=lambda name: mean(groups[name])) == "Northridge"
    assert round(mean(groups["Northridge"]), -4) == 330_000


def test_the_plotted_misses_widen_to_the_right():
    rows = pd.Series(PRICES).sample(300, random_state=1).index
    h = np.polyval(np.polyfit(AREAS[rows], PRICES[rows], 1), AREAS[rows])
    left, _, right = np.split((h - PRICES[rows])[np.argsort(h)], 3)
    assert right.std() > 2 * left.std()
    assert abs(right).max() > 100_000


def test_the_exercise_group_mean():
    right = [
        """
        kept = [p for i, p in enumerate(prices) if places[i] == wanted]
        return sum(kept) / len(kept)
        """,
        """
        total = 0
        for i in range(len(places)):
            if places[i] == wanted:
                total += prices[i]
        return total / places.count(wanted)
        """,
    ]
    wrong = [("all the houses", "return sum(prices) / len(prices)")]
    assert_exercise("group_mean", right, wrong)
