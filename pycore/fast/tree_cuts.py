"""The best cut of every node at one depth, among columns of numbers and the levels of categories."""

from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Indices, Mask
from .categories import find_categories
from .runs import Runs
from .tree_gains import Gains, sum_by_cell

LAST = np.int64(2**63 - 1)


class Predictors:
    """x, with its `numeric` columns sorted and its categories as marks. Every tree on these rows shares it."""

    def __init__(self, x: Floats) -> None:
        self.x = np.ascontiguousarray(x)
        self.numeric, categories = find_categories(x)
        # The levels of all the categories are numbered as one list. One more stands for no mark.
        self.levels = np.concatenate([self.numeric[:0], *(each.columns for each in categories)])
        firsts = accumulate((len(each.columns) for each in categories), initial=0)
        self.marks = np.array(
            [
                np.where(each.codes < len(each.columns), each.codes + first, len(self.levels))
                for each, first in zip(categories, firsts, strict=False)
            ]
        )
        self.level_values = np.sort(
            np.hstack([np.empty((2, 0)), *((c.usual, c.marked) for c in categories)]), 0
        )


class Nodes:
    """The nodes that may be cut. `rows` and `weights` have a run of items for each."""

    def __init__(
        self, x: Predictors, rows: Indices, weights: Floats | None, runs: Runs, gains: Gains
    ) -> None:
        self.x, self.rows, self.weights, self.runs, self.gains = x, rows, weights, runs, gains
        # Each node's best cut so far lies between the values `low` and `high`. Of tied cuts, the lower rank wins.
        self.gain, self.rank = np.full(len(runs), -np.inf), np.zeros(len(runs), np.int64)
        self.column, (self.low, self.high) = np.zeros(len(runs), np.intp), np.full((2, len(runs)), np.inf)

    def thresholds(self) -> Floats:
        """Infinite for a node that has no cut."""
        middle = (self.low + self.high) / 2
        # Between neighbouring floats the middle can round up to the higher.
        return np.asarray(np.where(middle < self.high, middle, self.low))

    def try_numbers(
        self, some: "Some", gains: Floats, orders: Indices, columns: Indices, ranks: Indices
    ) -> None:
        """`gains` and `orders` are slots × items. `columns` and `ranks` are slots × nodes, or slots × 1."""
        nodes, runs = some
        gains[:, runs.ends] = -np.inf
        most = runs.max(gains)
        slots, own = self._improve(nodes, most, columns, ranks)
        floors = np.full(most.shape, np.inf)
        floors[slots, own] = most[slots, own] - self.gains.tie[won := nodes[own]]
        good = np.flatnonzero(gains >= runs.repeat(floors))
        cuts = good[good.searchsorted(slots * gains.shape[1] + runs.starts[own])]
        cells = self.rows.take(orders.take([cuts, cuts + 1])) * self.x.x.shape[1] + self.column[won]
        self.low[won], self.high[won] = self.x.x.take(cells)

    def try_levels(self, ranks: Indices, allowed: Mask | bool = True) -> None:
        """`ranks` and `allowed` are nodes × levels, or 1 × levels."""
        marks, cells, counts = self._marks
        gains = np.where(
            self.levels_vary & allowed, self.gains.of_marks(marks, cells, counts)[:, :-1], -np.inf
        )
        levels, won = self._improve(np.arange(len(gains)), gains.T, self.x.levels[:, None], ranks.T)
        self.low[won], self.high[won] = self.x.level_values[:, levels]

    @cached_property
    def levels_vary(self) -> Mask:
        """Nodes × levels."""
        counts = self._marks[2][:, :-1]
        return (counts > 0) & (counts < self.gains.totals[:, None])

    @cached_property
    def _marks(self) -> tuple[Indices, Indices, Floats]:
        marks, width = self.x.marks.take(self.rows, axis=1), len(self.x.levels) + 1
        cells = marks + self.runs.repeat(np.arange(len(self.runs)) * width)
        return marks, cells, sum_by_cell(cells, self.weights, (len(self.runs), width))

    def _improve(
        self, nodes: Indices, most: Floats, columns: Indices, ranks: Indices
    ) -> tuple[Indices, Indices]:
        """Keep the columns that beat those before. Give their slots, and their nodes' places in `nodes`."""
        tie, before, each = self.gains.tie[nodes], self.gain[nodes], np.arange(len(nodes))
        if len(most) == 1:
            slots, gain, rank = np.zeros(len(nodes), np.intp), most[0], ranks[0]
        else:
            ranks = np.where(most >= most.max(0) - tie, ranks, LAST)
            slots = ranks.argmin(0)
            gain, rank = most[slots, each], ranks[slots, each]
        own = np.flatnonzero(gain > before + np.where(rank < self.rank[nodes], -tie, tie))
        won, slots = nodes[own], slots[own]
        self.gain[won], self.rank[won] = gain[own], rank[own % len(rank)]
        self.column[won] = columns[slots, own % columns.shape[1]]
        return slots, own


class Some(NamedTuple):
    """Some of the nodes, and the runs that their items make without the others'."""

    nodes: Indices
    runs: Runs
