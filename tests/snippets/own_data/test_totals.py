"""A row that sums up others is never fitted, and chance is no total."""

import numpy as np
import pytest

from tests.support.command import OPTIMUM, exactly, fitted, refused, write

NAMED = "name,area,price\na,30,34000\nb,50,56000\nc,10,14000\n"


def saved(folder, rows):
    text = "".join(f"2024,{name},{x},{y}\n" for name, x, y in rows)
    return write(folder, "year,name,area,price\n" + text)


def grouped(seed, label):
    """Return some observations, and a table of them with totals."""
    rng = np.random.default_rng(seed)
    sizes = [*rng.integers(2, 6, rng.integers(2, 6)), *[1] * (seed % 8 == 7)]
    groups = [rng.integers([20, 200], [200, 3000], (n, 2)) for n in sizes]
    is_first, has_subtotals, has_grand = seed % 2, seed % 4 > 1, seed % 3
    rows = []
    for group in groups:
        rows += [("a", *row) for row in group]
        rows += [(label, *group.sum(axis=0))] * has_subtotals
    if has_grand or not has_subtotals:
        rows.append((label, *np.vstack(groups).sum(axis=0)))
    return np.vstack(groups), rows[::-1] if is_first else rows


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("label", ["소계", "Seoul", ""])
def test_totals_in_any_place(tmp_path, seed, label):
    data, rows = grouped(seed, label)
    path, options = saved(tmp_path, rows), []
    if label != "소계":
        assert "--totals drop" in refused(path)
        options = ["--totals", "drop"]
    found = fitted(path, *options)
    assert found["theta"] == exactly(data[:, :1], data[:, 1])
    assert found["rows_skipped"] == len(rows) - len(data)


def test_a_total_of_the_rows_that_where_chooses(tmp_path):
    rows = [*NAMED.splitlines()[1:], "계,90,104000"]
    text = "".join(f"1,{row}\n2,z,7,{i}\n" for i, row in enumerate(rows))
    path = write(tmp_path, "year,name,area,price\n" + text)
    assert fitted(path, "--where", "year=1")["theta"] == OPTIMUM


def test_max_is_a_statistic_only_beside_min(tmp_path):
    text = NAMED.replace("b,", "Max,")
    assert fitted(write(tmp_path, text))["theta"] == OPTIMUM
    path = write(tmp_path, NAMED + "Max,50,56000\nMin,10,14000\n")
    assert fitted(path, "--totals", "drop")["theta"] == OPTIMUM


def test_a_total_of_the_target_beside_a_rate(tmp_path):
    rows = [("a", 3.5 + i % 3, 340 + i * i) for i in range(9)]
    rows.append(("all", 4.4, sum(row[2] for row in rows)))
    assert "its size: line 11" in refused(saved(tmp_path, rows))


@pytest.mark.parametrize("label", ["Total", "all"])
@pytest.mark.parametrize("above", [0, 200, 300])
def test_a_total_of_a_long_file(tmp_path, small_batches, label, above):
    rows, total = NAMED[16:], f"{label},27000,31200000\n"
    text = NAMED[:16] + rows * above + total + rows * (300 - above)
    path, line, options = write(tmp_path, text), 3 * above + 2, []
    if label == "all":
        assert f"line {line}." in refused(path)
        options = ["--totals", "drop"]
    found = fitted(path, *options)
    assert (found["theta"], found["lines_skipped"]) == (OPTIMUM, [line])


def test_subtotals_and_a_mean_far_down(tmp_path, small_batches):
    group = NAMED[16:] * 20 + "소계,1800,2080000\n"
    text = NAMED[:16] + group * 9 + "Average,30,34667\n"
    found = fitted(write(tmp_path, text))
    assert (found["theta"], found["rows_skipped"]) == (OPTIMUM, 10)


def test_small_numbers_that_add_up_by_chance_are_fitted(tmp_path):
    rng = np.random.default_rng(0)
    tables = [[(x, 2 * x) for x in range(-3, 7)], [(1, 1), (2, 5), (3, 6)]]
    for m in rng.integers(6, 60, 15):
        x = rng.integers(0, 6, m)
        tables.append(zip(x, x + rng.integers(0, 4, m)))
    for table in tables:
        path = saved(tmp_path, [("a", x, y) for x, y in table])
        assert fitted(path)["rows_skipped"] == 0


@pytest.mark.parametrize("rows", ["합 계,90,104000", "Average,30,34666.7"])
def test_a_total_that_adds_up_is_skipped(tmp_path, rows):
    found = fitted(write(tmp_path, NAMED + rows))
    assert (found["theta"], found["rows_skipped"]) == (OPTIMUM, 1)


def test_a_label_that_was_asked_for_is_no_total(tmp_path):
    path = write(tmp_path, NAMED + "total,10,1\ntotal,20,3\n")
    assert fitted(path, "--where", "name=total")["rows_used"] == 2


def test_average_as_a_grade_is_no_total(tmp_path):
    rows = [("Average", 30, 34000), ("Good", 50, 56000), ("상계", 10, 14000)]
    assert fitted(saved(tmp_path, rows))["theta"] == OPTIMUM
