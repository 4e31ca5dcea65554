"""A tree's search of every column. Each is sorted once, and then kept in order of (node, value)."""

from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Indices, Mask
from .stacks import blocks
from .tree_cuts import Nodes, Predictors, Some
from .tree_growth import Samples


class Sorted(NamedTuple):
    """Rows in order of each numeric column, as columns × rows, and whether a column has equal values."""

    orders: Indices
    tied: Mask

    @staticmethod
    def of(x: Predictors, sets: int = 1) -> "Sorted":
        """With several `sets` of rows, one after another, each is sorted by itself."""
        orders, tied = np.empty((len(x.numeric), len(x.x)), np.intp), np.empty(len(x.numeric), bool)
        offsets = np.arange(0, len(x.x), len(x.x) // sets)[:, None]
        for some in blocks(*orders.shape):
            values = x.x.T[x.numeric[some]]
            order = orders[some] = (order_of(values.reshape(len(values), sets, -1)) + offsets).reshape(
                values.shape
            )
            values = values.take(order + np.arange(0, values.size, values.shape[1])[:, None])
            tied[some] = (values[:, 1:] == values[:, :-1]).any(1)
        return Sorted(orders, tied)

    def within(self, samples: Samples, sets: int = 1) -> "Sorted":
        """The samples' items in place of rows, a tree after another. Each set has equally many trees."""
        trees, n = len(samples.sizes) // sets, self.orders.shape[1]
        item_of, orders = np.full((trees, n), -1), np.empty((len(self.orders), len(samples.rows)), np.intp)
        item_of[np.tile(np.arange(trees), sets).repeat(samples.sizes), samples.rows] = np.arange(
            len(samples.rows)
        )
        for some in blocks(len(orders), trees * n):
            by_set = self.orders[some].reshape(-1, sets, n // sets)
            items = np.moveaxis(item_of.take(by_set, axis=1), 0, 2).ravel()
            orders[some] = items.compress(items >= 0).reshape(-1, len(samples.rows))
        return Sorted(orders, self.tied)


def order_of(values: Floats) -> Indices:
    """The order of equal values changes only the last digit of a sum, so many are sorted the quicker way."""
    return values.argsort(kind="stable" if values.shape[-1] <= 100 else None)


class EveryColumn:
    """It takes over `in_order`, which holds the items of `samples`."""

    def __init__(self, x: Predictors, samples: Samples, in_order: Sorted) -> None:
        self.x, self.samples, (self.orders, self.tied) = x, samples, in_order
        # The items follow the first column. The orders hold places among the items.
        self.items = self.orders[0].copy() if len(self.orders) else np.arange(len(samples.rows))
        self.count = len(self.items)
        if len(self.orders) > 1:
            places = np.empty_like(self.items)
            places[self.items] = np.arange(self.count)
            for some in blocks(*self.orders.shape):
                self.orders[some] = places.take(self.orders[some])

    def try_cuts(self, nodes: Nodes, items: Indices, came_from: Indices | None, lefts: int) -> None:
        if len(self.x.levels):
            nodes.try_levels(self.x.levels[None])
        if len(self.orders) == 1:
            self.orders = np.arange(len(items))[None]
        elif len(self.orders) and came_from is not None:
            self._follow(came_from, lefts)
        every, scan = (
            Some(np.arange(len(nodes.runs)), nodes.runs),
            nodes.gains.scanner(slice(None), nodes.runs),
        )
        for some in blocks(*self.orders.shape):
            orders, columns = self.orders[some], self.x.numeric[some, None]
            gains = scan(orders)
            if self.tied[some].any():
                values = self.x.x.take((nodes.rows * self.x.x.shape[1]).take(orders) + columns).ravel()
                np.putmask(gains.ravel()[:-1], values[:-1] == values[1:], -np.inf)
            nodes.try_numbers(every, gains, orders, columns, columns)

    def _follow(self, came_from: Indices, lefts: int) -> None:
        """Left children come before right ones, so two filters keep each column in order."""
        (columns, before), count = self.orders.shape, len(came_from)
        places = np.full(before, count)
        places[came_from] = np.arange(count)
        orders = self.orders.ravel()[: columns * count].reshape(columns, count)  # In the same memory.
        for some in blocks(columns, before):
            moved = places.take(self.orders[some])
            left, rows = moved < lefts, len(moved)
            orders[some, :lefts] = moved.compress(left.ravel()).reshape(rows, lefts)
            orders[some, lefts:] = moved.compress((left ^ (moved < count)).ravel()).reshape(
                rows, count - lefts
            )
        self.orders = orders
