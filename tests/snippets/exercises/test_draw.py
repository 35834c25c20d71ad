"""Random cases hold what exposes a slip, and are the same everywhere."""

import numpy as np

from snippets.exercises.grader.draw import Draw


def test_numbers_hold_a_repeat_a_zero_and_both_signs_in_any_place():
    places = set()
    for seed in range(200):
        values = Draw(seed).numbers(4 + seed % 3)
        assert min(values) < 0 < max(values)
        assert len(set(values)) < len(values)
        places.add(values.index(0))
    assert places == set(range(6))


def test_a_table_has_one_row_under_two_targets_and_can_be_fitted():
    for seed in range(200):
        X, y = Draw(seed).table()
        rows = [tuple(row) for row in X]
        assert len(set(rows)) < len(set(zip(rows, y))) < len(y)
        with_ones = np.column_stack([np.ones(len(y)), X])
        assert np.linalg.matrix_rank(with_ones) == with_ones.shape[1]


def test_a_seed_follows_the_sequence_that_python_promises():
    # random.Random(0).random() gives 0.8444..., 0.7579... and 0.4205...
    draw = Draw(0)
    assert [draw.whole(0, 999) for _ in range(3)] == [844, 757, 420]
