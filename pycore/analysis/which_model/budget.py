"""How many rows a fit may use. It depends on the table's shape and never on the clock, so that results repeat."""

from dataclasses import dataclass

import numpy as np

from ...arrays import Indices
from ...splitters.split import Split
from ...streams import Stream, stream
from .candidates import FAMILIES, FEW_CATEGORIES, TREES
from .dealing import share_of_the_way
from .problem import Problem

# The times below are in microseconds, as measured in a browser.
ONE_FIT, ONE_FOLD_OF_EVERY_LEARNER = 600_000, 800_000
LEAST_SUBSAMPLE = 1000
# For a metric by class, a rare class fills at least this share of a subsample, while its rows last.
LEAST_CLASS_SHARE = 0.2


@dataclass(frozen=True, eq=False)
class Budget:
    turn: Indices  # a random order of the rows: a subsample of m has those whose turn is below m
    tuning: int  # the rows on which the candidates are compared
    fitting: dict[str, int]  # for each family, the most rows to which a winner is fitted
    enriched: bool  # whether a subsample has more than its share of a rare class

    def for_tuning(self, splits: list[Split]) -> dict[int, Split]:
        """Each split's place, and its rows in the subsample. One that has none there is dropped."""
        if self.tuning == len(self.turn):
            return dict(enumerate(splits))
        smaller = (Split(*(rows[self.turn[rows] < self.tuning] for rows in split)) for split in splits)
        return {place: split for place, split in enumerate(smaller) if all(map(len, split))}

    def for_fitting(self, rows: Indices, family: str) -> Indices:
        most = self.fitting[family]
        return rows if len(rows) <= most else rows[self.turn[rows] < np.sort(self.turn[rows])[most]]


def time_for_a_row(family: str, problem: Problem) -> float:
    sizes = [len(problem.categories.get(j, [""])) for j in range(len(problem.predictors))]
    scores = max(len(problem.classes) - 1, 1)
    columns = sum(scores if FAMILIES[family].local and size > FEW_CATEGORIES else size for size in sizes)
    preparing = 0.3 + 0.08 * columns
    match family:
        case "linear" | "ridge" | "lasso":
            return preparing + 0.004 * columns**2
        case "logistic":
            return preparing + scores * 6 + 0.012 * (scores * columns) ** 2
        case "knn":  # A fit is free, but each prediction looks at every training row.
            return preparing + 40 + 3 * columns
        case "tree":
            return preparing + (1 + scores) * 0.7 * columns
        case "forest":
            return preparing + TREES * (
                1.5 + (1 + scores) * 0.6 * (columns**0.5 if problem.classes else columns / 3)
            )
    return preparing + 2


def budget(problem: Problem, families: list[str], subsample: int | bool, by_class: bool, seed: int) -> Budget:
    n, times = len(problem.y), {family: time_for_a_row(family, problem) for family in families}
    if subsample is False:
        return Budget(np.arange(n), n, dict.fromkeys(families, n), False)
    tuning = _rounded(ONE_FOLD_OF_EVERY_LEARNER / sum(times.values())) if subsample is True else subsample
    fitting = {family: min(n, max(tuning, _rounded(ONE_FIT / time))) for family, time in times.items()}
    order = stream(seed, Stream.TABLE_SUBSAMPLE).permutation(n)
    enriched = False
    if problem.classes:
        shares = problem.shares
        wanted = np.maximum(shares, LEAST_CLASS_SHARE / (len(shares) - 1)) if by_class else shares
        labels, enriched = problem.y[order], tuning < n and bool((wanted > shares).any())
        order = order[np.argsort(share_of_the_way(labels) * (shares / wanted)[labels], kind="stable")]
    return Budget(np.argsort(order), min(tuning, n), fitting, enriched)


def _rounded(rows: float) -> int:
    return max(LEAST_SUBSAMPLE, int(rows // 500) * 500)
