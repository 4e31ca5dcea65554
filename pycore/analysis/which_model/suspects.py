"""Columns that give the target away: it can be worked out from them exactly, which real prediction never can."""

import math
from collections.abc import Iterator
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np

from ...arrays import Floats, Indices, Targets
from .formulas import exact_formula
from .options import quoted
from .problem import Problem

LEAST_ROWS, MOST_ROWS, MOST_COLUMNS_IN_PAIRS = 12, 2000, 40
# A few typing errors do not clear a column.
EXCEPTIONS = 0.01
# A column that leaves under this share of the rarer classes out of order is just a good predictor.
NEARLY_ENOUGH = 0.25


class Giveaway(NamedTuple):
    columns: tuple[str, ...]
    sentence: str


def find_giveaways(problem: Problem) -> list[Giveaway]:
    rows = np.arange(len(problem.y))
    if problem.structure.kind == "groups":  # A group's repeats of one outcome are one piece of evidence.
        rows = np.sort(np.unique(np.column_stack([problem.keys, problem.y]), axis=0, return_index=True)[1])
    rows = rows[np.random.default_rng(0).permutation(len(rows))[:MOST_ROWS]]
    # The time is always known beforehand.
    left = {
        name: problem.x[rows, j]
        for j, name in enumerate(problem.predictors)
        if name != problem.structure.column
    }
    found = []
    while len(rows) >= LEAST_ROWS and (rule := next(_rules(problem, left, problem.y[rows]), None)):
        names, how = rule
        found.append(Giveaway(names, f"“{problem.target}” {how.format(quoted(names, 8))}."))
        left = {name: values for name, values in left.items() if name not in names}
    return found


def _rules(problem: Problem, columns: dict[str, Floats], y: Targets) -> Iterator[tuple[tuple[str, ...], str]]:
    numbers = {name: values for name, values in columns.items() if problem.table.kind(name) != "text"}
    for name, values in columns.items():
        if _recodes(values, y) and not (name in numbers and _are_ranges(values, y, len(problem.classes))):
            yield (name,), "has just one value for each value of {}"
        if problem.classes and _recodes(np.isnan(values).astype(float), y):
            yield (name,), "can be told from whether {} is missing"
    if not problem.classes:
        if formula := exact_formula(numbers, y):
            yield formula
        return
    for name, values in numbers.items():
        if _cuts(values, y):
            yield (name,), "can be told from whether {} is above a fixed value"
    if len(problem.classes) <= 3 and len(y) >= 40:
        yield from _pairs(numbers, y)


def _pairs(numbers: dict[str, Floats], y: Indices) -> Iterator[tuple[tuple[str, ...], str]]:
    rarer = len(y) - np.bincount(y).max()
    weak = [name for name, values in numbers.items() if _misplaced(values, y) > NEARLY_ENOUGH * rarer]
    # A few rows of each class clear most pairs.
    few = np.concatenate([np.flatnonzero(y == code)[:30] for code in range(y.max() + 1)])
    for a, b in combinations(weak[:MOST_COLUMNS_IN_PAIRS], 2):
        for sign, word in ((-1, "difference"), (1, "sum")):
            values = numbers[a] + sign * numbers[b]
            if _misplaced(values[few], y[few]) <= 6 and _cuts(values, y):
                yield (a, b), f"can be told from the {word} of {{}}"


def _recodes(values: Floats, y: Targets) -> bool:
    """Whether rows with equal values have equal outcomes, far more often than chance allows."""
    order = np.lexsort((y, values))
    values, y = values[order], y[order]
    repeats = values[1:] == values[:-1]
    # With many different values, equal ones may just be copies of a row.
    if repeats.sum() < max(0.75 * len(y), LEAST_ROWS - 2):
        return False
    runs = np.flatnonzero(np.append(True, ~repeats | (y[1:] != y[:-1])))
    sizes = np.diff(runs, append=len(y))
    agreeing = np.maximum.reduceat(sizes, np.flatnonzero(np.append(True, ~repeats)[runs]))
    commonest = np.unique(y, return_counts=True)[1].max()
    # The rows outside the commonest outcome that repeat a value are the evidence.
    evidence = len(y) - commonest - (len(agreeing) - 1) / 2
    return bool(evidence >= 4 and len(y) - agreeing.sum() <= _allowed(len(y), len(y) - commonest))


def _are_ranges(values: Floats, y: Targets, classes: int) -> bool:
    """A coarse measurement that separates the classes is no recoding. `_cuts` judges it."""
    changes = np.count_nonzero(np.diff(y[np.lexsort((y, values))]))
    return bool(changes < 2 * classes < len(np.unique(values)))


def _cuts(values: Floats, y: Indices) -> bool:
    """Whether the classes are ranges of the values, cut where the rows lie thick.

    Classes that are merely easy to tell apart, such as two species, thin out towards a gap between them.
    """
    known = ~np.isnan(values)
    values, y = values[known], y[known]
    counts = np.bincount(y)
    present = np.flatnonzero(counts)
    if len(y) < LEAST_ROWS or len(present) < 2 or np.sort(counts)[-2] < 4:
        return False
    if _misplaced(values, y) > 2 * _allowed(len(y), len(y) - counts.max()):
        return False
    bands = sorted((np.sort(values[y == code]) for code in present), key=lambda band: band.mean())
    if len(bands) == 2 and any(not band.any() for band in bands):  # such as a refund, 0 unless returned
        return True
    # With few rows, easy classes can look cut by luck. A cut at 0, as for a sign, is more likely to be meant.
    at_zero = any(low[-1] <= 0 <= high[0] for low, high in pairwise(bands))
    limit = min(1.5, 1.1 + len(y) / 400) + 0.2 * at_zero
    return (at_zero or len(y) >= 30) and _thinning(bands) <= limit


def _misplaced(values: Floats, y: Indices) -> int:
    """How many rows break the rule that, in order of value, the classes come one after another."""
    values, y = values[~np.isnan(values)], y[~np.isnan(values)]
    rank = np.argsort(np.argsort(np.bincount(y, values) / np.maximum(np.bincount(y), 1)))[y]
    # Ties are put in the worst order.
    return int(np.count_nonzero(rank[np.lexsort((-rank, values))] != np.sort(rank)))


def _thinning(bands: list[Floats]) -> float:
    """The spacing of the rows at the cuts, against that in the middle of a class: 1 if they are evenly spread."""
    at_cuts, within, step = 0.0, 0.0, np.diff(np.unique(np.concatenate(bands))).min(initial=np.inf)
    for low, high in pairwise(bands):
        count = min(len(low), len(high))
        near = min(count, max(2, count // 4))
        at_cuts += (high[near - 1] - low[-near] - step) / (2 * near - 1)
        middles = [band[len(band) // 4 : len(band) - len(band) // 4] for band in (low, high)]
        within += max(np.ptp(middle) / max(len(middle) - 1, 1) for middle in middles)
    return 0.0 if at_cuts <= 1e-9 * step else float(at_cuts / within) if within else math.inf


def _allowed(rows: int, outside_the_commonest: int) -> int:
    return int(min(EXCEPTIONS * rows, 2 * EXCEPTIONS * outside_the_commonest))
