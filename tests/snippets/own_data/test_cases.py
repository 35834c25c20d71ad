"""The command's answers to the tables that the page must read alike."""

import numpy as np
import pytest

from tests.support.command import exactly, fitted, refused, write
from tests.support.table_cases import CASES, ordinary_table

OPTIONS = {
    "total": "--totals",
    "decimal": "--decimal",
    "code": "--missing",
    "gaps": "--missing",
}
FAULTS = {"number": "Not a number", "width": "cells", "quote": "quote"}


@pytest.mark.parametrize("name", CASES)
def test_a_case(tmp_path, name):
    case = CASES[name]
    path = write(tmp_path, case["text"])
    options = ["--target", case["y"], "--features", case["x"]]
    if cause := OPTIONS.get(case.get("asks")) or FAULTS.get(
        case.get("refuses")
    ):
        message = refused(path, *options)
        assert cause in message
        assert "line" not in case or f"line {case['line']}" in message.lower()
        if "refuses" in case:
            return
        options += [cause, case["answer"]]
    found, points = fitted(path, *options), np.array(case["points"])
    exact = exactly(points[:, :1], points[:, 1]).expected
    assert found["theta"] == pytest.approx(exact, 1e-10, 1e-10)
    assert found["rows_used"] == len(points)
    assert found["lines_skipped"] == case["aside"]


@pytest.mark.parametrize(
    ("seed", "width"),
    [
        *((seed, 2 + seed // 12 % 4) for seed in range(48)),
        (0, 60),
        (1, 60),
        *(pytest.param(s, 201, marks=pytest.mark.slow) for s in range(6)),
        *(pytest.param(s, 1001, marks=pytest.mark.slow) for s in (1, 6)),
    ],
)
def test_an_ordinary_table_is_never_questioned(tmp_path, seed, width):
    text, A = ordinary_table(seed, width)
    *features, target = (f"v{j}" for j in range(width))
    options = ["--target", target, "--features", *features]
    found = fitted(write(tmp_path, text), *options)
    assert (found["rows_used"], found["rows_skipped"]) == (len(A), 0)
    X = np.column_stack([np.ones(len(A)), A[:, :-1]])
    best = X @ np.linalg.lstsq(X, A[:, -1])[0]
    assert X @ found["theta"] == pytest.approx(best, abs=1e-5)
