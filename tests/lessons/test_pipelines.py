"""The district becomes 0s and 1s, and changes the slope of the year."""

import contextlib

import numpy as np

from snippets.data import invent_export as truth
from snippets.data.export import split_sales
from tests.support.ames import DATA, ols
from tests.support.grading import assert_exercise

with contextlib.chdir(DATA):
    TRAIN, _ = split_sales()
FORMULA = "np.log(price) ~ np.log(area) + floor + year + district"


def test_the_districts_become_the_table_of_0s_and_1s(variables):
    assert (
        variables("encode_districts")["encoded"] == np.eye(4)[:, 1:].tolist()
    )
    first = TRAIN.iloc[0]
    assert first["district"] == "Hill"
    expected = [first["area"], first["floor"], first["year"], 0, 1, 0]
    assert variables("project_prepare")["row"] == expected


def test_the_oldest_district_is_the_most_expensive():
    means = TRAIN.groupby("district")[["year", "price"]].mean()
    assert means["year"].idxmin() == means["price"].idxmax() == "Creek"


def test_the_district_flips_the_sign_of_the_year(variables):
    piece_1 = ols("price ~ area + floor + year", TRAIN)
    assert piece_1.conf_int().loc["year"].max() < 0
    without = ols(FORMULA.removesuffix(" + district"), TRAIN, cov_type="HC3")
    assert without.conf_int().loc["year"].max() < -truth.YEAR / 2
    slopes = variables("year_slopes")
    assert slopes["before"] < 0 < slopes["after"]
    found = variables("project_effects")
    assert (
        0 < found["low"] < variables("export_truth")["decade"] < found["high"]
    )


def test_the_exercise_prepare_flat():
    right = [
        "return [area] + [int(name == district) for name in districts[1:]]",
        """
        row = [0] * len(districts)
        row[districts.index(district)] = 1
        row[0] = area
        return row
        """,
    ]
    wrong = [
        ("gets no column", right[0].replace("[1:]", "")),
        ("area is missing", right[0].replace("[area] + ", "")),
    ]
    assert_exercise("prepare_flat", right, wrong)
