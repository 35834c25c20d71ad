"""--where is one rule: one table of cases, here and on a cluster."""

from datetime import date, datetime

import polars as pl
import pytest

from tests.support.both_ways import WAYS, saved_for
from tests.support.command import fitted, refused

DAYS = [
    (2023, 12, 31),
    (2024, 1, 5),
    (2024, 1, 31),
    (2024, 2, 1),
    (2024, 10, 1),
]
TABLE = pl.DataFrame(
    {
        "kind": ["Flat", " flat ", "84㎡", "84m2", None],
        "floor": ["3", "3F", "03", "3.0", "3d"],
        "fee": ["1,000", "999", "-", " 2e3", None],
        "n": [3, 4, None, -1, 3],
        "id": [10**18, 10**18 + 1, 1, 2, 3],
        "rate": pl.Series(
            [84.97, 2024.1, float("nan"), None, 0], dtype=pl.Float32
        ),
        "new": [True, False, True, None, False],
        "month": ["2024.1", "2024.10", "2024.9", "2023.12", "2024.1"],
        "packed": ["20240105", "20240131", "-", "20240201", "20231231"],
        "day": [date(*day) for day in DAYS],
        "at": [datetime(*day, 10, 30) for day in DAYS],
    }
)
# Every row stands twice, and its price is a bit that tells it from the others.
TABLE = pl.concat(
    TABLE.with_columns(area=area, price=pl.Series([1, 2, 4, 8, 16]))
    for area in (0, 1)
)
CASES = {
    ("kind=FLAT",): [0, 1],
    ("kind=84m2",): [2, 3],
    ("kind=", "kind=84㎡"): [2, 3, 4],
    ("kind!=flat", "kind!="): [2, 3],
    ("floor=3",): [0, 2, 3],
    ("floor=3f",): [1],
    ("fee>=1000",): [0, 3],
    ("n != 3",): [1, 2, 3],
    ("n>-1", "n<=3.5", "kind=flat"): [0],
    ("n=",): [2],
    (f"id={10**18}",): [0],
    ("rate=84.97", "rate=2024.10"): [0, 1],
    ("rate<100",): [0, 4],
    ("new=TRUE",): [0, 2],
    ("month=2024.10",): [1],
    ("month>=2024.9",): [1, 2],
    ("packed<2024-01-31",): [0, 4],
    ("day=2024-01-05",): [1],
    ("day=2024-01",): [1, 2],
    ("at>2024/1/5", "at<=2024-02-01"): [2, 3],
    ("at=2024-01-05 10:30:00",): [1],
}


@pytest.mark.parametrize("way", WAYS)
def test_the_cases(way, tmp_path, request, monkeypatch):
    arguments = saved_for(way, TABLE, tmp_path, request, monkeypatch)
    for where, rows in CASES.items():
        found = fitted(*arguments, "--where", *where)
        assert found["rows_filtered"] == 10 - 2 * len(rows), where
        bits = found["theta"][0] * len(rows)
        assert bits == pytest.approx(sum(2**i for i in rows)), where


@pytest.mark.parametrize("way", WAYS)
def test_refusals(way, tmp_path, request, monkeypatch):
    arguments = saved_for(way, TABLE, tmp_path, request, monkeypatch)
    message = refused(*arguments, "--where", "floor=9")
    assert "No row has floor=9. It holds: 03, 3, 3.0, 3F, 3d" in message
    assert 'its value with "3F"' in refused(*arguments, "--where", "floor>2")
    found = fitted(*arguments, "--where", "floor>2", "kind=84m2")
    assert found["rows_used"] == 4
