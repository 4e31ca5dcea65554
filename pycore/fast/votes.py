"""Many votes at once."""

import numpy as np

from ..arrays import Floats, Indices
from .runs import Runs


def count_votes(
    codes: Indices, runs: Runs, classes: int, weights: Floats | None = None
) -> tuple[Floats, Floats]:
    """The votes in each run, as runs × classes, and for each ballot those of its own class."""
    cells = runs.repeat(np.arange(0, len(runs) * classes, classes)) + codes
    counts = np.bincount(cells, weights, len(runs) * classes).astype(np.float64, copy=False)
    return counts.reshape(-1, classes), counts.take(cells)


def first_of_the_commonest(support: Floats, rows: Indices, runs: Runs) -> Indices:
    """In each run, the lowest of the `rows` whose class has the most `support`."""
    # One more vote outweighs any difference in the rows.
    scores = support * 2.0**31 - rows
    return np.asarray(-runs.max(scores) % 2.0**31).astype(np.intp)
