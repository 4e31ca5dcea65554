"""A forest's search of the few columns that each node draws, which are sorted afresh at each level."""

import numpy as np

from ..arrays import Indices, Mask, Targets
from ..learners.forest import Lottery
from .runs import Runs
from .stacks import blocks
from .tree_cuts import Nodes, Predictors, Some
from .tree_growth import Samples
from .tree_search import Sorted

# A drawn column is one number: whether it is constant in the node, its ticket, and then these bits for itself.
_COLUMN_BITS = 30


class Ranks:
    """Each value's rank in its numeric column, which every tree of a forest shares."""

    def __init__(self, x: Predictors) -> None:
        (orders, tied), n = Sorted.of(x), len(x.x)
        self.ranks = np.empty(orders.shape, np.min_scalar_type(n))
        for some in blocks(*orders.shape):
            values = x.x.take(orders[some] * x.x.shape[1] + x.numeric[some, None])
            rises = np.diff(values, prepend=values[:, :1]) > 0
            np.put_along_axis(self.ranks[some], orders[some], rises.cumsum(1), 1)
        # Where each column of x starts in `ranks`, or −1 for a category's.
        self.starts = np.full(x.x.shape[1], -1)
        self.starts[x.numeric] = np.arange(len(orders)) * n
        self.tied = x.numeric[tied]
        words = np.zeros((n, -(-len(self.tied) // 8) * 8), self.ranks.dtype)
        words[:, : len(self.tied)] = self.ranks[tied].T
        self._words = words.view(np.uint64)

    def vary(self, rows: Indices, runs: Runs) -> Mask:
        """Runs × tied columns. Several ranks are compared at once, as the bits of one word."""
        differences = self._words.take(rows, axis=0)
        differences ^= differences[runs.starts].repeat(runs.sizes, axis=0)
        return (
            np.bitwise_or.reduceat(differences, runs.starts).view(self.ranks.dtype)[:, : len(self.tied)] > 0
        )


class DrawnColumns:
    """`lots` has one for each tree of `samples`, and each node draws `count` columns."""

    def __init__(
        self, x: Predictors, ranks: Ranks, samples: Samples, lottery: Lottery, lots: Targets, count: int
    ) -> None:
        self.x, self.ranks, self.samples, self.lottery, self.count = x, ranks, samples, lottery, count
        self.items: Indices = np.arange(len(samples.rows))
        self.lots = lots.repeat(samples.sizes)

    def try_cuts(self, nodes: Nodes, items: Indices, came_from: Indices | None, lefts: int) -> None:
        runs = nodes.runs
        keys = self.lottery.tickets(
            self.lots.take(items.take(runs.starts)), runs.min(nodes.rows), nodes.gains.totals.astype(np.intp)
        ).astype(np.int64)
        # A column that is constant in a node comes last. Only one with ties can be.
        if len(self.ranks.tied) or len(self.x.levels):
            varies = np.ones(keys.shape, bool)
            if len(self.ranks.tied):
                varies[:, self.ranks.tied] = self.ranks.vary(nodes.rows, runs)
            if len(self.x.levels):
                varies[:, self.x.levels] = nodes.levels_vary
            keys += ~varies * np.int64(1 << 32)
        keys <<= _COLUMN_BITS
        keys += np.arange(keys.shape[1])
        if not len(self.x.levels):
            keys.partition(self.count - 1)
            return self._try_numbers(nodes, np.arange(len(runs)), keys[:, : self.count].T)

        drawn = np.partition(keys, self.count - 1)[:, : self.count]
        of_levels = keys[:, self.x.levels]
        nodes.try_levels(of_levels, of_levels <= drawn[:, -1:])
        of_numbers = np.sort(keys[:, self.x.numeric]).T
        counts = (of_numbers <= drawn[:, -1]).sum(0)
        # The nodes drew different numbers of numeric columns. Each round serves those that have more.
        done = 0
        for count in sorted(set(counts.tolist()) - {0}):
            some = np.flatnonzero(counts >= count)
            self._try_numbers(nodes, some, of_numbers[done:count, some])
            done = count
        return None

    def _try_numbers(self, nodes: Nodes, some: Indices, drawn: Indices) -> None:
        runs = nodes.runs if len(some) == len(nodes.runs) else Runs(nodes.runs.sizes[some])
        places = np.arange(runs.ends[-1] + 1) + runs.repeat(nodes.runs.starts[some] - runs.starts)
        rows, scan = nodes.rows.take(places), nodes.gains.scanner(some, runs)
        # One number holds the node, the rank and the place, so that a plain sort orders all three.
        bits = len(nodes.rows).bit_length()
        frame = runs.repeat(np.arange(len(runs), dtype=np.int64) * len(self.x.x) << bits) + places
        for slots in blocks(len(drawn), len(rows)):
            columns = (drawn[slots] & (1 << _COLUMN_BITS) - 1).astype(np.intp)
            cells = runs.repeat(self.ranks.starts.take(columns))
            cells += rows
            keys = self.ranks.ranks.take(cells).astype(np.int64)
            keys <<= bits
            keys += frame
            keys.sort()
            orders = (keys & (1 << bits) - 1).astype(np.intp, copy=False)
            gains = scan(orders)
            if len(self.ranks.tied):
                values = (keys >> bits).ravel()
                np.putmask(gains.ravel()[:-1], values[:-1] == values[1:], -np.inf)
            nodes.try_numbers(Some(some, runs), gains, orders, columns, drawn[slots])
