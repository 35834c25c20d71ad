"""Exercise: one gradient from many machines."""

from snippets.exercises.common.mistakes import TOTAL
from snippets.exercises.grader.draw import Draw
from snippets.exercises.grader.exercise import Exercise, _


def combine_partitions(
    counts: list[int], gradients: list[list[float]]
) -> list[float]:
    """Return the gradient of all the rows, from those of the partitions."""
    m = sum(counts)
    combined = []
    for j in range(len(gradients[0])):
        total = 0.0
        for count, grad in zip(counts, gradients):
            total += count * grad[j]
        combined.append(total / m)
    return combined


def random_case(draw: Draw) -> tuple:
    """Return partitions, some of one size and some with one gradient."""
    gradients = draw.table()[0]
    return draw.choices([1, 2, 5, 40], len(gradients)), gradients


EXERCISE = Exercise(
    combine_partitions,
    rules=_(
        "Partition `k` has `counts[k]` rows. `gradients[k]` is the gradient "
        "of those rows alone, already a mean over them: a list with a number "
        "for each parameter. Return the list that one machine would get from "
        "all the rows."
    ),
    cases=[
        ([2, 1], [[0, -10000], [1000, 10000]]),
        ([3, 3], [[1, 2], [4, -7]]),
        ([1, 7, 2], [[5, 0.5], [-1, 2], [3, -4.5]]),
        ([40], [[0.25, -3, 8]]),
        (
            [10, 1, 1000, 10],
            [[1, 2, 3], [90, -60, 0], [-0.5, 0, 1], [4, 4, 2]],
        ),
        ([5, 2], [[1, 0, -2, 3, 7], [8, 7, 5, -4, 0]]),
    ],
    random_case=random_case,
    mistakes={
        _(
            "That is the mean of the means. It gives a partition of one row "
            "as much say as one of a thousand."
        ): {"count * ": "", "sum(counts)": "len(counts)"},
        _(
            "You add the gradients as if they were totals, but each is "
            "already a mean. Turn it back into a total first."
        ): [{"count * ": ""}, {"count * ": "", "/ m": ""}],
        TOTAL: {"/ m": ""},
        _(
            "You divide by the number of partitions. The mean is over the "
            "rows."
        ): {"sum(counts)": "len(counts)"},
    },
)
