"""A table's columns as ranks, for the tests of dependence between rows. Ranks stop one wild value from deciding."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Indices
from ..tables.table import Table
from .columns import describe

# The tests' approximations fail for a column in which nearly every row has the same value.
_FEWEST_UNUSUAL = 5
_MOST_INDICATORS = 3


class Coded(NamedTuple):
    levels: Floats  # the distinct values, in order
    codes: Indices  # each row's place among them, or −1 if it is missing
    sizes: Indices  # the number of rows at each


class Scores:
    """The columns of a table, less any copied rows. Each is worked out when it is first needed."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._coded: dict[str, Coded] = {}
        self._ranks: dict[str, list[Floats]] = {}
        self.rows: Indices = np.arange(len(table))
        originals = self._originals()
        if len(originals) < len(table):
            self.rows, self._coded = originals, {}

    def coded(self, name: str) -> Coded:
        if name not in self._coded:
            values = self.table.numbers(name)[self.rows]
            present, codes = ~np.isnan(values), np.full(len(values), -1)
            levels, codes[present], sizes = np.unique(
                values[present], return_inverse=True, return_counts=True
            )
            self._coded[name] = Coded(levels, codes, sizes)
        return self._coded[name]

    def ranks(self, name: str) -> list[Floats]:
        """A column of numbers as ranks, or text as an indicator of each commonest category. NaN is missing."""
        if name not in self._ranks:
            _, codes, sizes = self.coded(name)
            if self.table.kind(name) == "text":
                commonest = np.argsort(-sizes, kind="stable")[: min(_MOST_INDICATORS, len(sizes) - 1)]
                scales = [
                    np.arange(len(sizes)) == code for code in commonest if sizes[code] >= _FEWEST_UNUSUAL
                ]
            else:
                scales = [np.cumsum(sizes) - sizes / 2]
            varies = sizes.sum() - sizes.max(initial=0) >= _FEWEST_UNUSUAL
            self._ranks[name] = [np.append(scale, np.nan)[codes] for scale in scales if varies]
        return self._ranks[name]

    def all_ranks(self, names: Sequence[str]) -> list[tuple[str, Floats]]:
        return [(name, ranks) for name in names for ranks in self.ranks(name)]

    def crossing(self, name: str, most_cells: float = 1.5) -> str:
        """A column that meets each value of this one about once, as a study's visits meet each patient, or "".

        The two make a grid of cells, at most `most_cells` of them for each row.
        """
        codes, count = self.coded(name).codes.astype(np.int64), describe(self.table)[name].distinct
        for other, column in describe(self.table).items():
            if other != name and len(codes) <= count * column.distinct <= most_cells * len(codes):
                pairs = np.sort(codes * (column.distinct + 1) + self.coded(other).codes)
                if column.distinct > 1 and np.all(np.diff(pairs)):
                    return other
        return ""

    def _originals(self) -> Indices:
        """Copies would pass for groups or for a series. But where columns have few values, rows agree by chance."""
        n, columns = len(self.table), describe(self.table)
        if any(column.distinct == n for column in columns.values()):
            return self.rows
        first, chance = np.zeros(n, dtype=np.int64), 1.0
        for name in sorted(columns, key=lambda name: -columns[name].distinct):
            _, codes, sizes = self.coded(name)
            chance *= (np.sum((sizes / n) ** 2)) + (columns[name].missing / n) ** 2
            _, starts, first, counts = np.unique(
                first.astype(np.int64) * (n + 1) + codes + 1,
                return_index=True,
                return_inverse=True,
                return_counts=True,
            )
            if len(starts) == n:
                return self.rows
        equal_pairs = np.sum(counts * (counts - 1.0)) / 2
        return np.sort(starts) if equal_pairs > 5 * chance * n * n / 2 else self.rows


def means_by(codes: Indices, values: Floats) -> tuple[Floats, Floats, float]:
    """The mean and size of each group that has a value, in order, and the sum of squares within the groups."""
    known = (codes >= 0) & ~np.isnan(values)
    codes, values = codes[known].astype(np.intp), values[known]
    sizes = np.bincount(codes).astype(float)
    means = np.bincount(codes, values) / np.maximum(sizes, 1)
    return means[sizes > 0], sizes[sizes > 0], float(np.sum((values - means[codes]) ** 2))


def less_means(codes: Indices, values: Floats) -> Floats:
    """Each value less the mean of its group. The rows with no group count as one."""
    known, places = ~np.isnan(values), codes.astype(np.intp) + 1
    totals, sizes = np.bincount(places, np.where(known, values, 0)), np.bincount(places, known)
    return np.asarray(values - (totals / np.maximum(sizes, 1))[places])


def detrended(values: Floats) -> Floats:
    time = np.arange(len(values)) - (len(values) - 1) / 2
    return np.asarray(values - values.mean() - time * np.sum(time * values) / max(np.sum(time**2), 1))


def neighbour_correlation(values: Floats) -> float:
    """The correlation of each value with the next, as 1 − half of von Neumann's ratio. It is 0 in a random order."""
    spread = float(np.sum((values - values.mean()) ** 2)) if len(values) > 2 else 0
    return 1 - float(np.sum(np.diff(values) ** 2)) / (2 * spread) if spread > 1e-12 else 0.0


def upper_tail(z: float) -> float:
    return math.erfc(z / math.sqrt(2)) / 2
