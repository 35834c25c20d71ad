"""Decide which rows are totals or statistics (such as means) of the others.

There are three signs: a label, numbers that add up, and lying far from the
rest. A label with numbers that add up is certain. One weak sign, such as a
firm named Total or a grade "Average", is data. Any other case is a doubt, and
the user is asked. docs/assets/js/widgets/table/totals.js has the same rules.
"""

from bisect import bisect
from collections.abc import Callable, Iterable
from itertools import product
from typing import NamedTuple

import numpy as np

from snippets.own_data.read.judge.labels import NAMES

TOTAL_OR_NAME = NAMES.index("total or name")
TOTALS = [NAMES.index("total"), TOTAL_OR_NAME]
NEARBY = 200  # a total's parts may reach past so many other totals
LONG_TABLE = 20  # rows, among which a grade would turn up before the last
LONGEST_GROUP = 5000  # rows under a subtotal that has no label
# For each label but "mean", the values that a row so labelled may hold.
STATISTICS: dict[str, Callable] = {
    "median": lambda v: [np.median(v)],
    "max": lambda v: [v.max()],
    "min": lambda v: [v.min()],
    "std": lambda v: [v.std(), v.std(ddof=len(v) > 1)],
    "count": lambda v: [len(v)],
}


class Rows(NamedTuple):
    """Two numbers of each row, or the sums of a run of rows."""

    lines: np.ndarray  # 0 for a run
    labels: np.ndarray  # places in labels.NAMES, with 0 for none
    values: np.ndarray  # 0 for a gap
    counts: np.ndarray  # of the numbers in each value: 0 for a gap

    def only(self, which: np.ndarray) -> "Rows":
        """Return some of the rows."""
        return Rows(*(field[which] for field in self))

    def without(self, lines: Iterable[int]) -> "Rows":
        """Return the rows that are not on some lines."""
        return self.only(~np.isin(self.lines, list(lines)))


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


def statistics(rows: Rows) -> tuple[set[int], set[int]]:
    """Return the lines of the means and the like: certain, and in doubt."""
    labels, places = rows.labels, np.arange(len(rows.labels))
    is_total = np.isin(labels, TOTALS)
    has_label = (labels > 0) & ~is_total
    unlabelled = places[labels == 0]
    inside = (unlabelled[0] <= places) & (places <= unlabelled[-1])
    groups = np.split(unlabelled, np.flatnonzero(np.diff(unlabelled) > 1) + 1)
    starts = [group[0] for group in groups]

    def describes_a_group(i: int) -> bool:
        below = bisect(starts, i)
        beside = groups[max(below - 1, 0) : below + 1]
        return any(is_statistic(rows, i, group) for group in beside)

    # Between the rows of data, a statistic is of the group above or below it.
    found = np.zeros_like(inside)
    for label in set(labels[inside & has_label]):
        own = labels == label
        # If one of them is not, the word is a grade or a name.
        if all(map(describes_a_group, places[own & inside])):
            found[own] = [describes_a_group(i) for i in places[own]]
    # Above or below the data, it is of the whole table.
    data, outer = inside & ~found & ~is_total, ~inside & has_label
    overall = [i for i in places[outer] if is_statistic(rows, i, data)]
    found[overall] = True
    is_new_label = ~np.isin(labels, labels[data])
    doubts = outer & (places > unlabelled[-1]) & is_new_label
    doubts &= bool(overall) or len(unlabelled) >= LONG_TABLE
    return set(rows.lines[found]), set(rows.lines[doubts])


def adding_up(rows: Rows, is_total: np.ndarray) -> np.ndarray:
    """Return which totals are the sum or mean of rows above or below them.

    A total with a gap passes, since it would not be fitted in any case.
    """
    parts = np.stack([rows.values, rows.counts], axis=1)
    parts[is_total] = 0
    running = parts.cumsum(axis=0)
    # The running sums and counts at the top, at each total and at the bottom.
    # Those of a block of rows are the difference between two of these.
    edges = np.concatenate([0 * running[:1], running[is_total], running[-1:]])
    found = []
    for n, row in enumerate(rows.values[is_total], 1):
        near = np.r_[edges[[0, -1]], edges[max(n - NEARBY, 0) : n + NEARBY]]
        above, below, whole = edges[n] - near, near - edges[n], edges[-1:]
        sums, counts = np.concatenate([above, below, whole]).swapaxes(0, 1)
        is_sum = agree(row, sums) & (counts > 0)
        is_mean = agree(row, sums / counts.clip(min=1)) & (counts > 0)
        in_one_column = is_sum & (counts > 1) & is_precise(row)
        in_both_columns = (is_sum | is_mean).all(axis=1)
        found.append(in_one_column.any() or in_both_columns.any())
    return np.array(found, dtype=bool) | ~rows.counts[is_total].all(axis=1)


def is_firm(rows: Rows, i: int, others: np.ndarray) -> bool:
    """Return whether row i is ordinary data, with a name such as Total."""
    row, is_outer = rows.values[i], i in (0, len(rows.lines) - 1)
    is_large = (abs(row) > 1.5 * abs(others).max(axis=0)).any()
    is_middling = abs(row - others.mean(axis=0)) < others.std(axis=0) / 2
    may_be_weighted_mean = is_outer and is_middling.all()
    is_suspect = is_large or may_be_weighted_mean
    return rows.labels[i] == TOTAL_OR_NAME and not is_suspect


def labelled_totals(rows: Rows) -> tuple[set[int], set[int]]:
    """Return the lines that are labelled as totals: certain, and in doubt."""
    is_total = np.isin(rows.labels, TOTALS)
    others = rows.values[~is_total & (rows.counts == 1).all(axis=1)]
    # A firm is one row, though the table may have a real total too.
    if is_total.sum() <= 2 and len(others):
        failed = np.flatnonzero(is_total)[~adding_up(rows, is_total)]
        firms = [i for i in failed if is_firm(rows, i, others)]
        is_total[firms[:1]] = False
    lines, adds_up = rows.lines[is_total], adding_up(rows, is_total)
    return set(lines[adds_up]), set(lines[~adds_up])


def subtotals(A: np.ndarray, sum_comes_first: bool) -> list[int]:
    """Return the places of the sums, if A is a series of groups with one."""
    found: list[int] = []
    start = 0
    while len(block := A[start : start + LONGEST_GROUP]) > 1:
        if sum_comes_first:
            hits = agree(block[:1], block[1:].cumsum(axis=0)).all(axis=1)
        else:
            hits = agree(block[1:], block[:-1].cumsum(axis=0)).all(axis=1)
        is_only_duplicates = len(found) > 5 and start == 2 * len(found)
        if not hits.any() or is_only_duplicates:
            break
        size = int(hits.argmax()) + 2
        found.append(start if sum_comes_first else start + size - 1)
        start += size
    # The groups must cover most of the table, and not all be equal pairs.
    is_series = len(found) > 1 and start > max(0.75 * len(A), 2 * len(found))
    is_no_chance = is_precise(A[found]).any(axis=1).all()
    return found if is_series and is_no_chance else []


def grand_total(rows: Rows) -> list[int]:
    """Return the line of a row that is the sum of all the others."""
    single = rows.only(rows.lines > 0)  # not merged
    for j, sizes in enumerate(abs(single.values).T):
        if np.count_nonzero(sizes) < 4:  # so few add up by chance
            continue
        third, second, first = np.sort(sizes)[-3:]
        row = single.values[sizes.argmax()]
        is_sum = agree(row, rows.values.sum(axis=0) - row) & (row != 0)
        in_both_columns = is_sum.sum() > 1 and is_precise(row).any()
        stands_out = is_precise(row, 100)[j] and first > 2.5 * second
        is_doubling = first == 2 * second == 4 * third  # as in 1, 2, 4, 8
        if (in_both_columns or is_sum[j] and stands_out) and not is_doubling:
            return [single.lines[sizes.argmax()]]
    return []


def unlabelled_totals(rows: Rows) -> list[int]:
    """Return the lines that are sums of others, whatever they are called."""
    rows = rows.only(np.count_nonzero(rows.values, axis=1) > 0)
    top = rows.only(np.minimum.accumulate(rows.lines) > 0)  # until a merge
    found: list[int] = []
    # The first row may be skipped, since it may be a grand total.
    for skip, comes_first in product([0, 1], [False, True]):
        places = subtotals(top.values[skip:], comes_first)
        found = found or list(top.lines[skip:][places])
    return found + grand_total(rows.without(found))


def far_last_row(rows: Rows, times: int) -> list[int]:
    """Return the last line, if its value jumps far above all the others."""
    sizes = abs(rows.values[rows.lines > 0])
    if len(sizes) < 5:
        return []
    third, second = np.sort(sizes[:-1], axis=0)[-2:]
    # last / second > times * (second / third)², without dividing by zero. In a
    # skewed column every jump is big, so it is compared with the one before.
    is_far = sizes[-1] * third**2 > times * second**3
    return [rows.lines[-1]] if (is_far & is_precise(sizes[-1])).any() else []


def find_totals(
    rows: Rows, far: int | None = None
) -> tuple[set[int], set[int]]:
    """Return the lines to skip, and the lines to ask about.

    `far` is the factor for `far_last_row`, if the last row has no name.
    """
    if rows.labels.all():
        return set(), set()
    certain, doubts = statistics(rows)
    rows = rows.without(certain | doubts)
    adding, not_adding = labelled_totals(rows)
    rows = rows.without(adding | not_adding)
    certain |= adding
    doubts |= not_adding | set(unlabelled_totals(rows))
    if not certain and not doubts and (far or rows.labels[-1]):
        doubts = set(far_last_row(rows, far or 2))
    return certain, doubts - certain
