"""Growing decision trees (CART) a level at a time, and many trees at once.

The items of all the trees are kept in order of their nodes, so a node is a run of items.
"""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple, Protocol

import numpy as np

from ..arrays import Floats, Indices, Targets
from .grove import Grove, Points, join
from .runs import Runs
from .tree_cuts import Nodes, Predictors
from .tree_gains import Gains, Gini, SquaredError
from .votes import count_votes, first_of_the_commonest


class Samples(NamedTuple):
    """The training sets of some trees, one after another: each distinct row in the order first met."""

    rows: Indices
    # How often each was met, or None for once.
    weights: Floats | None
    sizes: Indices

    @staticmethod
    def of(trains: Sequence[Indices], n: int) -> "Samples":
        """From each tree's rows, repeats included, among n."""
        drawn = Runs(np.array(list(map(len, trains)), np.intp))
        rows = np.concatenate(trains).astype(np.intp) % n
        cells, places = rows + drawn.repeat(np.arange(len(trains)) * n), np.arange(len(rows))
        counts, first = np.bincount(cells), np.full(len(trains) * n, len(rows))
        if counts.max() == 1:
            return Samples(rows, None, drawn.sizes)
        np.minimum.at(first, cells, places)
        kept = np.flatnonzero(first.take(cells) == places)
        sizes = np.diff(kept.searchsorted(drawn.ends, "right"), prepend=0)
        return Samples(rows.take(kept), counts.take(cells.take(kept)).astype(np.float64), sizes)


class Search(Protocol):
    """Which columns each node tries."""

    x: Predictors
    samples: Samples
    # The items, as places in `samples`, in order of their trees.
    items: Indices

    def try_cuts(self, nodes: Nodes, items: Indices, came_from: Indices | None, lefts: int) -> None:
        """The items were at the places `came_from` on the level above, and the first `lefts` went left."""


def grow(search: Search, y: Targets, classes: int, depth: int, only_for: Points | None = None) -> Grove:
    """Tree t's root is node t. With `classes` above 0, y holds their codes.

    Nodes that none of the points `only_for` reaches are not cut.
    """
    return join(list(grow_levels(search, y, classes, depth, only_for)))


def grow_levels(
    search: Search, y: Targets, classes: int, depth: int, only_for: Points | None = None
) -> Iterator[Grove]:
    """The levels that `grow` joins, each as soon as its cuts are known."""
    x, samples, items = search.x, search.samples, search.items
    targets, sizes, came_from, lefts = y.take(samples.rows), samples.sizes, None, 0
    for reached in count():
        runs, own = Runs(sizes), targets.take(items)
        weights = None if samples.weights is None else samples.weights.take(items)
        totals = sizes.astype(np.float64) if weights is None else runs.sum(weights)
        if classes:
            counts, support = count_votes(own, runs, classes, weights)
            level = Grove.of_leaves(targets.take(first_of_the_commonest(support, items, runs)), counts)
        else:
            level = Grove.of_leaves(runs.sum(own if weights is None else own * weights) / totals)
        if reached == depth:
            break

        is_open = runs.varies(own)
        if only_for is not None:
            is_open &= np.bincount(only_for.nodes, minlength=len(runs)) > 0
        if not len(opened := np.flatnonzero(is_open)):
            break
        if len(opened) < len(runs):
            kept = np.flatnonzero(runs.repeat(is_open))
            runs, totals, items, own = Runs(sizes[opened]), totals[opened], items.take(kept), own.take(kept)
            weights = None if weights is None else weights.take(kept)
            came_from = kept if came_from is None else came_from.take(kept)
            lefts = int(kept.searchsorted(lefts))

        gains = _gains(level, opened, own, weights, runs, totals)
        nodes = Nodes(x, samples.rows.take(items), weights, runs, gains)
        search.try_cuts(nodes, items, came_from, lefts)
        thresholds = nodes.thresholds()
        if not len(cut := np.flatnonzero(thresholds < np.inf)):
            break
        level.cut(opened[cut], nodes.column[cut], thresholds[cut])
        yield level
        if only_for is not None:
            only_for = level.step(only_for)
            only_for = only_for.only(only_for.nodes >= 0)

        values = x.x.take(
            nodes.rows * x.x.shape[1] + runs.repeat(nodes.column) if x.x.shape[1] > 1 else nodes.rows
        )
        goes_right = values > runs.repeat(thresholds)
        left = np.flatnonzero(
            ~goes_right if len(cut) == len(runs) else ~goes_right & runs.repeat(thresholds < np.inf)
        )
        came_from, lefts = np.concatenate([left, np.flatnonzero(goes_right)]), len(left)
        right_sizes = np.add.reduceat(goes_right, runs.starts, dtype=np.intp)[cut]
        items, sizes = items.take(came_from), np.concatenate([runs.sizes[cut] - right_sizes, right_sizes])
    yield level


def _gains(
    level: Grove, nodes: Indices, y: Targets, weights: Floats | None, runs: Runs, totals: Floats
) -> Gains:
    classes = level.counts.shape[1]
    if classes > 2:
        return Gini(y, weights, runs, level.counts[nodes])
    return SquaredError(
        y, weights, runs, totals, level.counts[nodes, 1] / totals if classes else level.value[nodes]
    )
