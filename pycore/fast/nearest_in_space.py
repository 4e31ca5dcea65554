"""Nearest neighbours in several columns. A quick search makes a shortlist, and the distances themselves decide."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from ..arrays import Floats, Indices
from .distances import first_k, squared_distances
from .kd_tree import KdTree
from .stacks import BLOCK, blocks


def search_space(x: Floats, points: Floats, k: int) -> Iterator[tuple[slice, Indices]]:
    """Yield, block by block, which points, and their k nearest rows."""
    # A tree looks at about 2^columns of its leaves, and takes as long to build as a hundred plain searches.
    if len(points) >= 100 and len(x) >= max(400, 30 * k) * 2 ** x.shape[1]:
        tree = KdTree(np.ascontiguousarray(x), _without_spare_copies(x, k))
        for at in blocks(len(points), 4 * max(k, 8) * x.shape[1]):
            yield at, tree.nearest(points[at], k)
    else:
        space = _Products(x)
        for at in blocks(len(points), max(min(len(x) // 2, BLOCK // 32), 4 * k, x.shape[1] // 2)):
            yield at, space.nearest(points[at], k)


def _without_spare_copies(x: Floats, k: int) -> Indices:
    """The rows, but for those that k earlier ones equal: they are no point's neighbours."""
    first = np.sort(x[:, 0])
    if not (first[k:] == first[:-k]).any():
        return np.arange(len(x))
    order = np.lexsort(x.T)
    spare = np.zeros(len(x), bool)
    spare[order[k:]] = (x[order[k:]] == x[order[:-k]]).all(1)
    return np.flatnonzero(~spare)


class _Products:
    """|a − b|² = |a|² + |b|² − 2a·b takes one matrix product. The shortlist has every row within its rounding."""

    def __init__(self, x: Floats) -> None:
        self.x, self.centre = x, x.mean(axis=0)
        self.unit = max(float(x.max() - x.min()), 1e-100)
        # Half the digits take half the time, and are used for as long as they keep the shortlist short.
        self._prepare(np.float32 if x.shape[1] <= 400 else np.float64)

    def _prepare(self, precision: type[np.floating[Any]]) -> None:
        """Each row as (−b, |b|²/2), in a unit that keeps the squares in range."""
        self.table = np.empty((len(self.x), self.x.shape[1] + 1), precision)
        for some in blocks(*self.x.shape):
            rows = self.table[some, :-1] = (self.centre - self.x[some]) / self.unit
            self.table[some, -1] = np.vecdot(rows, rows) / 2
        self.largest = float(self.table[:, -1].max())

    def nearest(self, points: Floats, k: int) -> Indices:
        rows, columns = self.x.shape
        scaled = np.ones((len(points), columns + 1))
        np.subtract(points, self.centre, out=scaled[:, :-1])
        scaled[:, :-1] /= self.unit
        # A point this far away has every row within rounding, wherever it is.
        np.clip(scaled, -1e30, 1e30, out=scaled)
        size = np.vecdot(scaled[:, :-1], scaled[:, :-1]) / 2 + self.largest
        coarse = self.table.dtype == np.float32
        # Squares below 1e-300 lose digits in the distances themselves.
        slack = (
            4 * (columns + 4) * float(np.finfo(self.table.dtype).eps) * size + 1e-30 + 1e-300 / self.unit**2
        )
        rough = scaled.astype(self.table.dtype, copy=False) @ self.table.T

        # The k-th least of some groups' least is at least the k-th least of all, and seldom much more.
        depth = max(1, min(rows // max(16 * k, 128), 64))
        least = rough[:, : rows - rows % depth].reshape(len(points), depth, -1).min(1)
        low, high = least.min(1) - slack, np.partition(least, k - 1)[:, k - 1] + slack
        cells = np.flatnonzero(rough <= np.minimum(high, 1e38).astype(rough.dtype)[:, None])
        if coarse and len(cells) > (3 * k + 10) * len(points):
            self._prepare(np.float64)
            return self.nearest(points, k)
        owners = cells // rows
        found = cells - owners * rows
        low = np.minimum(low, rough[:, rows - rows % depth :].min(1, initial=np.inf))
        span = high - low + slack

        def exact(places: Indices) -> Floats:
            pieces = (places[some] for some in blocks(len(places), columns))
            return np.concatenate(
                [squared_distances(points[owners[at], None], self.x[found[at], None])[:, 0] for at in pieces]
            )

        return first_k(
            owners, found, (rough.take(cells) - low[owners]) / span[owners], slack / span, exact, k
        )
