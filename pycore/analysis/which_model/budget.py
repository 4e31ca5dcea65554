"""How many rows a fit may use. It depends on the table's shape and never on the clock, so that results repeat."""

from dataclasses import dataclass

import numpy as np

from ...arrays import Indices
from ...splitters.split import Split
from ...streams import Stream, stream
from .candidates import FAMILIES, FEW_CATEGORIES, TREES
from .dealing import share_of_the_way
from .problem import Problem

# Times are in microseconds, as measured in a browser.
WINNERS_FIT, TUNING_FIT = 550_000, 100_000
ROWS_SCORED, USUAL_ROWS, LEAST_ROWS = 5000, 1500, 300
# For a metric by class, a rare class fills at least this share of a subsample, while its rows last.
LEAST_CLASS_SHARE = 0.2


@dataclass(frozen=True, eq=False)
class Budget:
    """A slow learner gets fewer rows than a quick one, so it neither holds the others back nor is left out."""

    turn: Indices  # a random order of the rows: a subsample takes those whose turn comes first
    scored: int  # the rows on which the candidates are compared
    tuning: dict[str, int]  # for each family, the most training rows of a candidate
    fitting: dict[str, int]  # and of a winner
    enriched: bool  # whether a subsample has more than its share of a rare class

    def for_scoring(self, splits: list[Split]) -> dict[int, Split]:
        """Each split by its place, holding out only scored rows. One that has none is dropped."""
        if self.scored == len(self.turn):
            return dict(enumerate(splits))
        smaller = (Split(train, rows[self.turn[rows] < self.scored]) for train, rows in splits)
        return {place: split for place, split in enumerate(smaller) if len(split.held_out)}

    def subsample(self, rows: Indices, most: int) -> Indices:
        return rows if len(rows) <= most else rows[self.turn[rows] < np.sort(self.turn[rows])[most]]


def time_for_a_row(family: str, problem: Problem) -> float:
    sizes = [len(problem.categories.get(j, [""])) for j in range(len(problem.predictors))]
    scores = max(len(problem.classes) - 1, 1)
    columns = sum(scores if FAMILIES[family].local and size > FEW_CATEGORIES else size for size in sizes)
    preparing = 0.3 + 0.1 * columns
    match family:
        case "linear" | "ridge" | "lasso":
            return preparing + 0.004 * len(sizes) * columns
        case "logistic":
            return preparing + 3 * scores + 0.006 * scores**2 * len(sizes) * columns
        case "knn":  # A fit is free, but each prediction looks at every training row.
            return preparing + 50 + 2 * columns
        case "tree":
            return preparing + 0.35 * (1 + scores) * columns
        case "forest":
            tried = columns**0.5 if problem.classes else max(1, columns / 3)
            return preparing + TREES * (1 + 1.25 * (1 + scores) * int(tried))
    return preparing + 0.02 * scores * columns + 2


def budget(problem: Problem, families: list[str], subsample: int | bool, by_class: bool, seed: int) -> Budget:
    n, times = len(problem.y), {family: time_for_a_row(family, problem) for family in families}
    if subsample is False:
        return Budget(np.arange(n), n, dict.fromkeys(families, n), dict.fromkeys(families, n), False)
    fitting = {family: min(n, max(LEAST_ROWS, _rows(WINNERS_FIT, time))) for family, time in times.items()}
    if subsample is True:
        scored = ROWS_SCORED
        tuning = {key: min(fitting[key], max(USUAL_ROWS, _rows(TUNING_FIT, times[key]))) for key in families}
    else:
        scored, tuning = subsample, dict.fromkeys(families, min(n, subsample))
        fitting = {key: max(fitting[key], tuning[key]) for key in families}

    order, enriched = stream(seed, Stream.TABLE_SUBSAMPLE).permutation(n), False
    if problem.classes:
        shares, labels = problem.shares, problem.y[order]
        wanted = np.maximum(shares, LEAST_CLASS_SHARE / (len(shares) - 1)) if by_class else shares
        order = order[np.argsort(share_of_the_way(labels) * (shares / wanted)[labels], kind="stable")]
        enriched = bool((wanted > shares).any())
    return Budget(np.argsort(order), min(scored, n), tuning, fitting, enriched)


def _rows(time: int, time_for_a_row: float) -> int:
    return int(float(f"{time / time_for_a_row:.2g}"))
