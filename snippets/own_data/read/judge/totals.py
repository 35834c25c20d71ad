"""Decide which rows are totals or statistics of the others.

There are three signs: a label, numbers that add up, and lying far from the
rest. A label with numbers that add up is set aside. One weak sign, such as a
firm named Total or a grade "Average", is data. The rest are questions.
docs/assets/js/widgets/table/totals.js has the same rules.
"""

from bisect import bisect
from collections.abc import Callable

import numpy as np

from snippets.own_data.read.judge.labels import NAMES
from snippets.own_data.read.judge.outline import Rows

TOTAL, TOTAL_OR_NAME = NAMES.index("total"), NAMES.index("total or name")
NEARBY = 200  # totals, between which a total's parts are sought
LONGEST_GROUP = 5000  # rows under a subtotal that has no label
STATISTICS: dict[str, Callable] = {
    "median": lambda v: [np.median(v)],
    "max": lambda v: [v.max()],
    "min": lambda v: [v.min()],
    "std": lambda v: [v.std(), v.std(ddof=len(v) > 1)],
    "count": lambda v: [len(v)],
}


def agree(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """Return where two numbers are the same, to three digits."""
    return abs(a - b) <= 1e-3 * abs(a)


def is_precise(row: np.ndarray, least: int = 10) -> np.ndarray:
    """Return which numbers have too many digits to agree by chance."""
    return (abs(row) >= least) | (row % 1 != 0)


def is_statistic(rows: Rows, i: int, block: np.ndarray) -> bool:
    """Return whether row i is what its label says of a block of rows."""
    name, row = NAMES[rows.labels[i]], rows.values[i]
    for j in np.flatnonzero(rows.counts[i]):
        counts = rows.counts[block, j]
        if not len(values := rows.values[block, j][counts > 0]):
            return False
        mean = values.sum() / counts.sum()
        expected = STATISTICS[name](values) if name != "mean" else [mean]
        rounded = [np.round(expected, digits) for digits in (0, 1, 2, 3, 9)]
        if not agree(row[j], np.array(rounded)).any():
            return False
    return name == "count" or bool(is_precise(row).any())


def statistics(rows: Rows) -> tuple[np.ndarray, np.ndarray]:
    """Return the lines of the means and the like: certain, and in doubt."""
    labels, plain = rows.labels, np.flatnonzero(rows.labels == 0)
    places = np.arange(len(labels))
    inside = (plain[0] <= places) & (places <= plain[-1])
    runs = np.split(plain, np.flatnonzero(np.diff(plain) > 1) + 1)
    starts = [run[0] for run in runs]

    def ends_a_group(i: int) -> bool:
        n = bisect(starts, i)
        beside = runs[max(n - 1, 0) : n + 1]
        return any(is_statistic(rows, i, run) for run in beside)

    found = np.zeros_like(inside)
    for label in set(labels[inside & (labels > TOTAL_OR_NAME)]):
        own = labels == label
        # One that fails shows that the word is a grade or a name.
        if all(map(ends_a_group, places[own & inside])):
            found[own] = [ends_a_group(i) for i in places[own]]
    body = inside & ~found & ~np.isin(labels, [TOTAL, TOTAL_OR_NAME])
    outer = ~inside & (labels > TOTAL_OR_NAME)
    overall = [i for i in places[outer] if is_statistic(rows, i, body)]
    found[overall] = True
    # A grade would have turned up in a long table before its last row.
    doubts = outer & (places > plain[-1]) & ~np.isin(labels, labels[body])
    doubts &= bool(overall) or len(plain) >= 20
    return rows.lines[found], rows.lines[doubts]


def adding_up(rows: Rows, is_total: np.ndarray) -> np.ndarray:
    """Return which totals are the sum or mean of rows above or below them."""
    parts = np.stack([rows.values, rows.counts], 1) * ~is_total[:, None, None]
    running = parts.cumsum(axis=0)
    edges = np.concatenate([0 * running[:1], running[is_total], running[-1:]])
    found = []
    for n, row in enumerate(rows.values[is_total], 1):
        near = np.r_[edges[[0, -1]], edges[max(n - NEARBY, 0) : n + NEARBY]]
        blocks = np.concatenate([edges[n] - near, near - edges[n], edges[-1:]])
        sums, counts = blocks[:, 0], blocks[:, 1]
        is_sum = agree(row, sums) & (counts > 0)
        is_mean = agree(row, sums / counts.clip(1)) & (counts > 0)
        in_one = is_sum & (counts > 1) & is_precise(row)
        found.append(in_one.any() or (is_sum | is_mean).all(axis=1).any())
    return np.array(found, dtype=bool) | ~rows.counts[is_total].all(axis=1)


def labelled_totals(rows: Rows) -> tuple[np.ndarray, np.ndarray]:
    """Return the lines that are labelled as totals: certain, and in doubt."""
    is_total = np.isin(rows.labels, [TOTAL, TOTAL_OR_NAME])
    others = rows.values[~is_total & (rows.counts == 1).all(axis=1)]
    failed = np.flatnonzero(is_total)[~adding_up(rows, is_total)]
    # A firm is one row, though the table may have a real total too.
    for i in failed if is_total.sum() <= 2 and len(others) else []:
        row, is_outer = rows.values[i], i in (0, len(is_total) - 1)
        is_large = (abs(row) > 1.5 * abs(others).max(axis=0)).any()
        # At either end, a middling row may be a weighted mean.
        is_middling = abs(row - others.mean(axis=0)) < others.std(axis=0) / 2
        is_suspect = is_large or is_outer and is_middling.all()
        if rows.labels[i] == TOTAL_OR_NAME and not is_suspect:
            is_total[i] = False
            break
    certain = adding_up(rows, is_total)
    return rows.lines[is_total][certain], rows.lines[is_total][~certain]


def subtotals(A: np.ndarray, sum_comes_first: bool) -> list[int]:
    """Return the sums, if the table is a series of groups with one each."""
    found: list[int] = []
    start = 0
    while len(block := A[start : start + LONGEST_GROUP]) > 1:
        if sum_comes_first:
            hits = agree(block[:1], block[1:].cumsum(axis=0)).all(axis=1)
        else:
            hits = agree(block[1:], block[:-1].cumsum(axis=0)).all(axis=1)
        if not hits.any() or start == 2 * len(found) > 10:  # just twins
            break
        size = int(hits.argmax()) + 2
        found.append(start if sum_comes_first else start + size - 1)
        start += size
    is_series = len(found) > 1 and start > max(0.75 * len(A), 2 * len(found))
    is_unlikely = is_precise(A[found]).any(axis=1).all()
    return found if is_series and is_unlikely else []


def grand_total(rows: Rows) -> list[int]:
    """Return the line of a row that is the sum of all the others."""
    single = rows.only(rows.lines > 0)
    for j, sizes in enumerate(abs(single.values).T):
        if np.count_nonzero(sizes) >= 4:  # fewer add up by chance
            i, (third, second, first) = sizes.argmax(), np.sort(sizes)[-3:]
            row = single.values[i]
            is_sum = agree(row, rows.values.sum(axis=0) - row) & (row != 0)
            in_both = is_sum.sum() > 1 and is_precise(row).any()
            in_one = (is_sum & is_precise(row, 100))[
                j
            ] and first > 2.5 * second
            is_doubling = first == 2 * second == 4 * third
            if (in_both or in_one) and not is_doubling:
                return [single.lines[i]]
    return []


def unlabelled_totals(rows: Rows) -> list[int]:
    """Return the lines that are sums of others, whatever they are called."""
    rows = rows.only(np.count_nonzero(rows.values, axis=1) > 0)
    top = rows.only(np.minimum.accumulate(rows.lines) > 0)  # before any fold
    found: list[int] = []
    for skip, comes_first in (0, False), (0, True), (1, False), (1, True):
        places = subtotals(top.values[skip:], comes_first)
        found = found or list(top.lines[skip:][places])
    return found + grand_total(rows.only(~np.isin(rows.lines, found)))


def far_last_row(rows: Rows, times: int) -> list[int]:
    """Return the last line, if it is so many times all the others."""
    sizes = abs(rows.values[rows.lines > 0])
    if len(sizes) < 5:
        return []
    third, second = np.sort(sizes[:-1], axis=0)[-2:]
    # The step is held against the one before: in a skewed column all are big.
    is_far = sizes[-1] * third**2 > times * second**3
    return [rows.lines[-1]] if (is_far & is_precise(sizes[-1])).any() else []


def verdicts(rows: Rows, far: int | None) -> tuple[set[int], set[int]]:
    """Return the lines to set aside, and the lines to ask about."""
    if rows.labels.all():
        return set(), set()
    certain, doubts = map(set, statistics(rows))
    rows = rows.only(~np.isin(rows.lines, [*certain, *doubts]))
    adding, not_adding = labelled_totals(rows)
    certain, doubts = certain | set(adding), doubts | set(not_adding)
    rows = rows.only(~np.isin(rows.lines, [*certain, *doubts]))
    doubts |= set(unlabelled_totals(rows))
    if not certain and not doubts and (far or rows.labels[-1]):
        doubts = set(far_last_row(rows, far or 2))
    return certain, doubts - certain
