"""How much every cut of every node at one depth would lower the error.

A node is a run of items. An item is a row of x, with a weight if a resample has it several times.
"""

from collections.abc import Callable
from typing import Protocol

import numpy as np

from ..arrays import Floats, Indices, Targets
from ..learners.trees import TIE
from .runs import Runs

# Maps orders of the items, as columns × items, to the gain of a cut after each item.
Scan = Callable[[Indices], Floats]


class Gains(Protocol):
    # For each node: its items' summed weight, and the difference in gain that counts as none.
    totals: Floats
    tie: Floats

    def scanner(self, nodes: Indices | slice, runs: Runs) -> Scan:
        """For orders that hold only those nodes, whose items make those runs."""

    def of_marks(self, marks: Indices, cells: Indices, counts: Floats) -> Floats:
        """Nodes × levels, for cuts that set one level of a category apart.

        `marks` is each item's level in each category, and `cells` its place in `counts`, which is nodes × levels.
        """


def sum_by_cell(cells: Indices, values: Floats | None, shape: tuple[int, ...]) -> Floats:
    """A table of sums. `cells` is categories × items, and no `values` are ones."""
    weights = None if values is None else np.broadcast_to(values, cells.shape).ravel()
    sums = np.bincount(cells.ravel(), weights, shape[0] * shape[1])
    return sums.astype(np.float64, copy=False).reshape(shape)


class SquaredError:
    """If the left items' deviations from the node's mean add up to s, the gain is s² × total / (left × right).

    Each gain here is that over the total. With two classes, Gini impurity is twice the codes' squared error.
    """

    def __init__(self, y: Targets, weights: Floats | None, runs: Runs, totals: Floats, means: Floats) -> None:
        self.weights, self.totals = weights, totals
        deviations = y - runs.repeat(means)
        self.pulls = deviations if weights is None else deviations * weights
        self.tie = TIE * runs.sum(self.pulls * deviations) / totals
        # What rounding left in the means.
        rest = runs.repeat(runs.sum(self.pulls) / totals)
        self.pulls -= rest if weights is None else rest * weights

    def scanner(self, nodes: Indices | slice, runs: Runs) -> Scan:
        totals = _totals_with_room(self.totals[nodes], runs)
        if self.weights is None:
            left = np.arange(1.0, len(totals) + 1) - runs.repeat(runs.starts)
            spread = left * (totals - left)

            def scan(orders: Indices) -> Floats:
                sums = runs.accumulate(self.pulls.take(orders))
                sums *= sums
                sums /= spread
                return sums

            return scan

        pairs = _paired(self.pulls, self.weights)

        def weighted_scan(orders: Indices) -> Floats:
            sums = runs.accumulate(pairs.take(orders))
            gains, spread = np.square(sums.real), totals - sums.imag
            spread *= sums.imag
            gains /= spread
            return np.asarray(gains)

        return weighted_scan

    def of_marks(self, marks: Indices, cells: Indices, counts: Floats) -> Floats:
        sums = sum_by_cell(cells, self.pulls, counts.shape)
        return np.asarray(sums * sums / np.maximum(counts * (self.totals[:, None] - counts), 1))


class Gini:
    """With class counts L on the left, R on the right and T in all, the gain is ΣL²/left + ΣR²/right less a constant.

    ΣR² = ΣT² − 2ΣTL + ΣL², and an item adds to ΣL² and ΣTL only through its own class, however many there are.
    """

    def __init__(self, codes: Indices, weights: Floats | None, runs: Runs, counts: Floats) -> None:
        self.codes = codes.astype(np.min_scalar_type(counts.shape[1]))  # Small numbers sort in one pass.
        self.weights = np.ones(len(codes)) if weights is None else weights
        self.counts, self.totals, self.squares = counts, counts.sum(1), np.vecdot(counts, counts)
        self.cells = runs.repeat(np.arange(0, counts.size, counts.shape[1])) + codes
        self.overlaps = counts.take(self.cells) * self.weights
        self.tie = TIE * self.totals

    def scanner(self, nodes: Indices | slice, runs: Runs) -> Scan:
        totals, squares = _totals_with_room(self.totals[nodes], runs), runs.repeat(self.squares[nodes])
        pairs = _paired(-2 * self.overlaps, self.weights)
        sizes = (
            np.bincount(self.cells, minlength=self.counts.size).reshape(self.counts.shape)[nodes].T.ravel()
        )
        alike = Runs(sizes[sizes > 0])

        def scan(orders: Indices) -> Floats:
            by_class = self.codes.take(orders).argsort(axis=1, kind="stable")
            by_class += np.arange(0, orders.size, orders.shape[1])[:, None]
            sums = pairs.take(orders)
            weights, left = self.weights.take(orders.take(by_class)), np.empty(orders.shape)
            left.ravel()[by_class] = weights * (2 * alike.accumulate(weights.copy()) - weights)
            runs.accumulate(left)
            runs.accumulate(sums)
            right = sums.real + squares
            right += left
            right /= totals - sums.imag
            left /= sums.imag
            left += right
            return left

        return scan

    def of_marks(self, marks: Indices, cells: Indices, counts: Floats) -> Floats:
        groups = (self.counts > 0).cumsum()
        alike = marks + (groups.take(self.cells) - 1) * counts.shape[1]
        support = sum_by_cell(alike, self.weights, (groups[-1], counts.shape[1])).take(alike)
        left = sum_by_cell(cells, support * self.weights, counts.shape)
        right = self.squares[:, None] - 2 * sum_by_cell(cells, self.overlaps, counts.shape) + left
        return np.asarray(left / np.maximum(counts, 1) + right / np.maximum(self.totals[:, None] - counts, 1))


def _totals_with_room(totals: Floats, runs: Runs) -> Floats:
    """Each item's node's total. A node's last item has no cut after it, and gets more so that nothing is 0/0."""
    each = runs.repeat(totals)
    each[runs.ends] += 1
    return each


def _paired(real: Floats, imaginary: Floats) -> Targets:
    """As complex numbers, two arrays are ordered and summed in the time of one."""
    pairs = np.empty(len(real), complex)
    pairs.real, pairs.imag = real, imaginary
    return pairs
