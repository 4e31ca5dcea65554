"""A k-d tree (Friedman, Bentley and Finkel 1977), built and searched a level at a time for many points."""

from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Indices, Targets
from .distances import first_k, squared_distances
from .stacks import BLOCK, blocks

LEAF = 24
# Beyond any squared distance between checked values.
_FAR = 1e300


class _Level(NamedTuple):
    """Node i is cut at `cut` in `column`, in which it spans `low` to `high`. Its children are 2i and 2i + 1."""

    column: Indices
    cut: Floats
    low: Floats
    high: Floats


class KdTree:
    """Each node is halved across its widest column, so all the leaves are equally deep and equally full."""

    def __init__(self, x: Floats, rows: Indices) -> None:
        """Of the rising `rows` of a contiguous x."""
        self.levels, self.rows = _halve(x, rows)
        # Columns × leaves × rows. One of each pair of repeats is put out of reach.
        self.x = np.empty((x.shape[1], *self.rows.shape))
        for some in blocks(len(self.rows), self.x[:, 0].size):
            self.x[:, some] = x.take(self.rows[some], axis=0).transpose(2, 0, 1)
        twice = np.flatnonzero(self.rows < rows[self.rows.size - len(rows)])
        self.x.reshape(len(self.x), -1)[:, twice[self.rows.take(twice).argsort()][::2]] = np.inf

    def nearest(self, points: Floats, k: int) -> Indices:
        """Points × their k nearest rows."""
        points = np.ascontiguousarray(points)
        radii = self._radii(points, k)
        if (found := self._leaves_within(points, radii)) is None:
            return np.concatenate([self.nearest(half, k) for half in np.array_split(points, 2)])
        pairs = []
        for some in blocks(len(found[0]), LEAF * len(self.x)):
            owners, leaves = found[0][some], found[1][some]
            distances = _distances(points.take(owners, axis=0), self.x, leaves)
            cells = np.flatnonzero(distances <= radii.take(owners)[:, None])
            pair = cells // (size := self.rows.shape[1])
            pairs.append(
                (owners.take(pair), (leaves.take(pair) - pair) * size + cells, distances.take(cells))
            )
        owners, places, distances = map(np.concatenate, zip(*pairs, strict=True))
        rough = distances / np.maximum(radii, 1 / _FAR).take(owners)
        return first_k(owners, self.rows.take(places), rough, np.zeros(len(points)), distances.take, k)

    def _radii(self, points: Floats, k: int) -> Floats:
        """A squared distance within which each point has k rows: those of a small node that holds it."""
        above = max(0, len(self.levels) - (4 * k // self.rows.shape[1]).bit_length())
        starts, nodes = np.arange(len(points)) * points.shape[1], np.zeros(len(points), np.intp)
        for level in self.levels[:above]:
            nodes = 2 * nodes + (points.take(starts + level.column.take(nodes)) > level.cut.take(nodes))
        x, radii = self.x.reshape(len(self.x), 1 << above, -1), np.empty(len(points))
        for some in blocks(len(points), x[:, 0].size):
            radii[some] = np.partition(_distances(points[some], x, nodes[some]), k - 1)[:, k - 1]
        return np.minimum(radii, _FAR)

    def _leaves_within(self, points: Floats, radii: Floats) -> tuple[Indices, Indices] | None:
        """The pairs of a point and a leaf that its radius reaches, or None if they are too many to hold."""
        owners, nodes = np.arange(len(points)), np.zeros(len(points), np.intp)
        # What is left of the squared radius at the node's box, with room for rounding.
        reach = radii * (1 + 1e-9)
        for level in self.levels:
            values = points.take(owners * points.shape[1] + level.column.take(nodes))
            gaps = values - level.cut.take(nodes)
            outside = np.maximum(
                np.maximum(level.low.take(nodes) - values, values - level.high.take(nodes)), 0
            )
            beyond = reach + (outside * outside - gaps * gaps)
            crossing = np.flatnonzero(beyond >= 0)
            nodes = 2 * nodes + (gaps > 0)
            owners = np.concatenate([owners, owners.take(crossing)])
            nodes = np.concatenate([nodes, nodes.take(crossing) ^ 1])
            reach = np.concatenate([reach, beyond.take(crossing)])
            if len(nodes) > BLOCK and len(points) > 1:
                return None
        return owners, nodes


def _halve(x: Floats, rows: Indices) -> tuple[list[_Level], Targets]:
    """The cuts, and the leaves × their rows, which take half the memory in 32 bits."""
    n, columns = len(rows), x.shape[1]
    depth = ((n - 1) // LEAF).bit_length()
    # The first few rows come twice, to fill the leaves.
    places = np.resize(rows, (1, -(-n >> depth) << depth))
    low, high, levels = np.full((1, columns), -np.inf), np.full((1, columns), np.inf), []
    for _ in range(depth):
        nodes, half = np.arange(len(places)), places.shape[1] // 2
        column = np.ptp(x.take(places[:, :: max(1, half // 4)].T, axis=0), axis=0).argmax(1)
        order = x.take(places * columns + column[:, None]).argpartition(half)
        order += nodes[:, None] * 2 * half
        places = places.take(order).reshape(-1, half)
        cut = x[places[1::2, 0], column]
        levels.append(_Level(column, cut, low[nodes, column], high[nodes, column]))
        low, high = low.repeat(2, axis=0), high.repeat(2, axis=0)
        high[2 * nodes, column] = low[2 * nodes + 1, column] = cut
    return levels, places.astype(np.int32)


def _distances(points: Floats, x: Floats, nodes: Indices) -> Floats:
    """From each point to the rows of its node."""
    return squared_distances(points[:, None], np.moveaxis(x.take(nodes, axis=1), 0, -1))
