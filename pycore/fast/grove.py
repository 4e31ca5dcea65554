"""Fitted trees as arrays, and the way of many points down them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Indices, Mask, Targets

# Points that have come to a leaf are set aside once in this many steps.
_STEPS_BETWEEN_CHECKS = 5


class Points(NamedTuple):
    """Rows of a contiguous x, each at a node. `starts` is where each row begins in x as a flat array."""

    x: Floats
    starts: Indices
    nodes: Indices

    @staticmethod
    def of(x: Floats, rows: Indices, trees: Indices) -> "Points":
        return Points(np.ascontiguousarray(x), rows * x.shape[1], trees)

    def only(self, kept: Mask) -> "Points":
        places = np.flatnonzero(kept)
        return Points(self.x, self.starts.take(places), self.nodes.take(places))


class Grove(NamedTuple):
    """Nodes. A point goes right if it is above the threshold in the node's column, which no leaf's is."""

    # A mean, or the code of the commonest class.
    value: Targets
    # Nodes × classes. There are none in regression.
    counts: Floats
    column: Indices
    threshold: Floats
    # Nodes × (left, right). In one level, they count through the next and a leaf has −1. Once joined, it has itself.
    child: Indices
    height: int = 0

    @staticmethod
    def of_leaves(value: Targets, counts: Floats | None = None) -> "Grove":
        nodes = len(value)
        counts = np.empty((nodes, 0)) if counts is None else counts
        return Grove(value, counts, np.zeros(nodes, np.intp), np.full(nodes, np.inf), np.full((nodes, 2), -1))

    def cut(self, nodes: Indices, columns: Indices, thresholds: Floats) -> None:
        """On the next level, all their left children come before their right ones."""
        self.column[nodes], self.threshold[nodes] = columns, thresholds
        self.child[nodes] = np.arange(2 * len(nodes)).reshape(2, -1).T

    def step(self, points: Points) -> Points:
        x, starts, nodes = points
        values = x.take(starts if x.shape[1] == 1 else starts + self.column.take(nodes))
        branches = nodes + nodes
        branches += values > self.threshold.take(nodes)
        return Points(x, starts, self.child.take(branches))

    def descend(self, points: Points, depths: Sequence[int]) -> Iterator[Indices]:
        """The points' nodes in the trees cut off at each of the rising `depths`. The array may be reused."""
        reached, moving, now = points.nodes, None, 0
        for depth in depths:
            while now < min(depth, self.height) and len(points.nodes):
                points, now = self.step(points), now + 1
                if now % _STEPS_BETWEEN_CHECKS == 0 and 2 * _STEPS_BETWEEN_CHECKS <= now < self.height - 2:
                    reached = _updated(reached, moving, points.nodes)
                    going = self.threshold.take(points.nodes) < np.inf
                    points, moving = (
                        points.only(going),
                        np.flatnonzero(going) if moving is None else moving[going],
                    )
            yield (reached := _updated(reached, moving, points.nodes))

    def leaves_along(self, trees: int, values: Floats) -> Indices:
        """Trees × values, for trees on one column. In rising order, the values in a node are a run."""
        order = values.argsort()
        cuts = values[order].searchsorted(self.threshold, "right")
        nodes: Indices = np.arange(trees)
        low: Indices = np.zeros(trees, np.intp)
        high: Indices = np.full(trees, len(values))
        for _ in range(self.height):
            middle = np.minimum(np.maximum(cuts.take(nodes), low), high)
            low, high = np.column_stack([low, middle]), np.column_stack([middle, high])
            kept = np.flatnonzero(low < high)
            nodes, low, high = self.child.take(nodes, axis=0).take(kept), low.take(kept), high.take(kept)
        leaves = nodes.repeat(high - low).reshape(trees, -1)
        return leaves if (order[1:] > order[:-1]).all() else leaves.take(order.argsort(), axis=1)

    def shares(self, nodes: Indices | slice) -> Floats:
        counts = self.counts[nodes]
        return np.asarray(counts / np.einsum("...c->...", counts)[..., None])


def _updated(reached: Indices, moving: Indices | None, nodes: Indices) -> Indices:
    if moving is None:
        return nodes
    reached[moving] = nodes
    return reached


def join(levels: Sequence[Grove]) -> Grove:
    value, counts, column, threshold, child = (
        np.concatenate([level[at] for level in levels]) for at in range(5)
    )
    sizes = np.array([len(level.value) for level in levels], np.intp)
    child = np.where(child < 0, np.arange(len(child))[:, None], child + sizes.cumsum().repeat(sizes)[:, None])
    return Grove(value, counts, column, threshold, child, len(levels) - 1)
