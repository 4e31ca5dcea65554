"""Is a table sorted by a category that it lacks, as iris is without its species? Its neighbours are alike too.

A series moves a little at every step. Batches are level, and several columns jump from one to the next together.
"""

from itertools import pairwise

import numpy as np

from ..arrays import Floats
from .columns import describe
from .scores import Scores, detrended, less_means, neighbour_correlation

MOST_JUMPS, FEWEST_ROWS, MOST_COLUMNS = 4, 15, 10
# The correlation of neighbours in a column that jumps, and the most that may remain within the batches.
JUMPS, REMAINS = 0.3, 0.1
# The share of the gap between two batches that must show in the few rows on each side of the jump.
ABRUPT, NEAR = 0.7, 7
BETTER = 0.9  # Steps can mimic a trend, so they must leave less variance than a straight line does.


def are_batches(scores: Scores) -> bool:
    names = [name for name, each in describe(scores.table).items() if each.kind == "number" and not each.flaw]
    filled = (np.nan_to_num(each, nan=len(each) / 2) for _, each in scores.all_ranks(names[:MOST_COLUMNS]))
    columns = np.array([each for each in filled if neighbour_correlation(each) > JUMPS])
    if len(columns) < 2:
        return False
    ends = [0, columns.shape[1]]
    for _ in range(MOST_JUMPS):
        gain, cut = max(_best_cut(columns, *pair) for pair in pairwise(ends))
        if not gain:
            return False
        ends = sorted([*ends, cut])
        batch = np.searchsorted(ends, np.arange(ends[-1]), "right")
        left = [less_means(batch, each) for each in columns]
        if np.mean([neighbour_correlation(each) for each in left]) < REMAINS:
            beats_a_line = np.var(left) < BETTER * np.var([detrended(each) for each in columns])
            return bool(beats_a_line) and all(
                _is_abrupt(columns, *ends[i : i + 3]) for i in range(len(ends) - 2)
            )
    return False


def _best_cut(columns: Floats, start: int, end: int) -> tuple[float, int]:
    """Binary segmentation: the fall in the sum of squares when these rows get two means, and where to cut."""
    n, part = end - start, columns[:, start:end]
    sizes = np.arange(FEWEST_ROWS, n - FEWEST_ROWS + 1)
    if not len(sizes):
        return 0, start
    sums = (part - part.mean(axis=1, keepdims=True)).cumsum(axis=1)[:, sizes - 1]
    gains = (sums**2).sum(axis=0) * n / sizes / (n - sizes)
    return float(gains.max()), start + int(sizes[gains.argmax()])


def _is_abrupt(columns: Floats, start: int, cut: int, end: int) -> bool:
    gap, near = (
        columns[:, cut:last].mean(axis=1) - columns[:, first:cut].mean(axis=1)
        for first, last in ((start, end), (cut - NEAR, cut + NEAR))
    )
    return bool(np.vecdot(near, gap) > ABRUPT * np.vecdot(gap, gap))
