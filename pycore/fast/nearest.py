"""The search for nearest neighbours: by Euclidean distance, and at equal distance the earlier row."""

from collections.abc import Iterator

import numpy as np

from ..arrays import Floats, Indices
from .distances import squared_distances
from .nearest_in_space import search_space
from .stacks import blocks

# Below this many points, preparing a faster search costs more than it saves.
FEW_POINTS = 16


def nearest_rows(x_sets: Floats, x_new: Floats, k: int) -> Iterator[tuple[slice, slice, Indices]]:
    """Yield, block by block, which sets, which points, and their k nearest rows, nearest first.

    Both arrays are sets × rows × columns. Memory is bounded, whatever their sizes.
    """
    sets, rows, columns = x_sets.shape
    points = x_new.shape[1]
    if columns == 1 and points >= FEW_POINTS and rows >= 2 * k:
        for some in blocks(sets, points * k):
            line = _Line(x_sets[some, :, 0])
            for at in blocks(points, k // 16 + 1):
                yield some, at, line.nearest(x_new[some, at, 0], k)
    elif columns > (2 if rows < 600 else 1) and points >= FEW_POINTS and points * rows * columns > 100_000:
        for index in range(sets):
            for at, found in search_space(x_sets[index], x_new[index], k):
                yield slice(index, index + 1), at, found[None]
    else:
        for some in blocks(sets, points * rows):
            for at in blocks(points, rows):
                distances = squared_distances(x_new[some, at, None], x_sets[some, None])
                yield some, at, smallest(distances, k)


def smallest(distances: Floats, k: int) -> Indices:
    """The first k of a stable argsort along the last axis, without sorting the rest."""
    if k == 1:
        return np.asarray(distances.argmin(axis=-1)[..., None])
    table = distances.reshape(-1, distances.shape[-1])
    radius = np.partition(table, k - 1)[:, k - 1, None]
    chosen = table <= radius
    if np.count_nonzero(chosen) > k * len(table):
        inside, edge = table < radius, table == radius
        chosen = inside | (edge & (edge.cumsum(axis=1) <= k - inside.sum(axis=1, keepdims=True)))
    places = np.flatnonzero(chosen).reshape(-1, k)
    order = table.take(places).argsort(axis=1, kind="stable")
    rows = np.take_along_axis(places, order, axis=1) % table.shape[1]
    return rows.reshape(*distances.shape[:-1], k)


class _Line:
    """One feature: the neighbours are found by walking outwards from the point in sorted order."""

    def __init__(self, x_sets: Floats) -> None:
        sets, self.rows = x_sets.shape
        # Two stable orders, so that a walk in either direction meets equal values earliest row first.
        # Each ends in a row that is infinitely far away.
        padded = np.column_stack([x_sets, np.full(sets, np.inf)])
        self.up_rows = padded.argsort(axis=1, kind="stable")
        self.up = np.take_along_axis(padded, self.up_rows, axis=1)
        padded[:, -1] = -np.inf
        self.down_rows = (-padded).argsort(axis=1, kind="stable")
        self.down = np.take_along_axis(padded, self.down_rows, axis=1)

    def nearest(self, points: Floats, k: int) -> Indices:
        below = np.array([values.searchsorted(at) for values, at in zip(self.up, points, strict=True)])
        offsets = np.arange(len(points))[:, None] * (self.rows + 1)
        up, down = offsets + below, offsets + self.rows - below
        found = np.empty((k, *points.shape), np.intp)
        for step in range(k):
            to_up, to_down = self.up.take(up) - points, points - self.down.take(down)
            up_row, down_row = self.up_rows.take(up), self.down_rows.take(down)
            go_up = (to_up < to_down) | ((to_up == to_down) & (up_row < down_row))
            found[step] = np.where(go_up, up_row, down_row)
            up += go_up
            down += ~go_up
        return found.transpose(1, 2, 0)
