"""Trees grown a level at a time. One tree serves every depth: a shallow tree is the top of a deeper one."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import TypeVar

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Floats, Indices, Mask, Targets
from ..learners.checks import new_points, training_set
from ..learners.classes import class_codes
from ..learners.trees import (
    Branch,
    FittedTree,
    FittedTreeClassifier,
    Leaf,
    Node,
    TreeClassifier,
    TreeRegressor,
)
from ..validation.split_data import SplitData
from .grove import Grove, Points
from .path import FastPath, Pace, Size, WithoutRows, usual_pace
from .stacks import batches, blocks, for_each_set
from .tree_cuts import Predictors
from .tree_folds import leaf_means_without_each_row
from .tree_growth import Samples, grow
from .tree_search import EveryColumn, Sorted

T = TypeVar("T")
Tree = TreeRegressor | TreeClassifier


class TreePath(FastPath[Tree]):
    def fit(self, model: Tree, x: Floats, y: Targets) -> FittedTree:
        classes, y = coded(y, model.classifies)
        grove = grow(_each_set(x[None]), y, len(classes), model.depth)
        return (
            _ClassifierInGrove(grove, 0, x.shape[1], classes)
            if len(classes)
            else _InGrove(grove, 0, x.shape[1])
        )

    def fit_samples(self, model: Tree, x: Floats, y: Targets, samples: Iterable[Indices]) -> list[FittedTree]:
        x, y = training_set(x, y, model.classifies)
        (classes, y), fits = coded(y, model.classifies), list[FittedTree]()
        for batch, search in _each_sample(x, samples, lambda rows: rows):
            grove = grow(search, y, len(classes), model.depth)
            for root in range(len(batch)):
                place = grove, root, x.shape[1]
                fits.append(_ClassifierInGrove(*place, classes) if len(classes) else _InGrove(*place))
        return fits

    def predict_sets(
        self, models: Sequence[Tree], x_sets: Floats, y_sets: Targets, x_new: Floats
    ) -> list[Targets]:
        (sets, rows, columns), points = x_sets.shape, x_new.shape[1]
        (classes, y_sets), x_new, found = coded(y_sets, models[0].classifies), for_each_set(x_new, sets), []
        for some in blocks(sets, (rows + points) * min(columns, 4)):
            new = x_new[some].reshape(-1, columns)
            at = Points.of(new, np.arange(len(new)), np.arange(len(new) // points).repeat(points))
            found.append(_predict(models, _each_set(x_sets[some]), y_sets[some].ravel(), classes, at))
        return [np.concatenate(pieces).reshape(sets, points) for pieces in zip(*found, strict=True)]

    def predict_samples(
        self, model: Tree, x_sets: Floats, y_sets: Targets, x_new: Floats, samples: Indices
    ) -> Targets:
        (sets, _, columns), points = x_sets.shape, x_new.shape[1]
        classes, y_sets = coded(y_sets, model.classifies)
        if columns == 1 and len(x_new) == 1 and points > 2 * x_sets.shape[1]:
            grove = grow(_each_set(x_sets, samples), y_sets.ravel(), len(classes), model.depth)
            leaves = grove.leaves_along(sets * len(samples), x_new.ravel())
            return _values(grove, leaves, classes).reshape(sets, -1, points)
        rows = np.broadcast_to(
            np.arange(x_new.size // columns).reshape(-1, 1, points), (sets, len(samples), points)
        )
        at = Points.of(
            x_new.reshape(-1, columns), rows.ravel(), np.arange(sets * len(samples)).repeat(points)
        )
        return _predict([model], _each_set(x_sets, samples), y_sets.ravel(), classes, at)[0].reshape(
            rows.shape
        )

    def held_out(self, models: Sequence[Tree], data: SplitData) -> list[Targets]:
        x, y = training_set(data.x, data.y, models[0].classifies)
        (classes, y), found = coded(y, models[0].classifies), []
        for splits, search in _each_sample(x, data.splits, lambda split: split.train):
            rows = [split.held_out for split in splits]
            trees = np.arange(len(rows)).repeat(list(map(len, rows)))
            at = Points.of(search.x.x, np.concatenate(rows).astype(np.intp), trees)
            found.append(_predict(models, search, y, classes, at, data.classes))
        return [np.concatenate(pieces) for pieces in zip(*found, strict=True)]

    def without_rows(self, model: Tree, x_sets: Floats, y_sets: Targets) -> WithoutRows | None:
        # With two classes, Gini impurity is twice the squared error of the labels: the cuts are the same.
        if model.classifies and not ((y_sets == 0) | (y_sets == 1)).all():
            return None

        def single_rows(held_out: Indices) -> tuple[Targets, Mask] | None:
            if held_out.shape[2] > 1:
                return None
            means, distinct = leaf_means_without_each_row(x_sets, y_sets.astype(np.float64), model.depth)
            means = np.take_along_axis(means, held_out[..., 0], axis=1)
            if model.classifies:
                return (means[..., None] > 0.5).astype(y_sets.dtype), distinct[:, None] & (means != 0.5)
            return means[..., None], np.broadcast_to(distinct[:, None], means.shape)

        return single_rows

    def pace(self, models: Sequence[Tree], size: Size) -> Pace:
        return usual_pace(size, len(models))


PATH = TreePath()


def coded(y: Targets, classifies: bool) -> tuple[Targets, Targets]:
    """The classes and y's codes, or no classes and y."""
    return class_codes(y) if classifies else (np.empty(0), y)


def _each_set(x_sets: Floats, samples: Indices | None = None) -> EveryColumn:
    """A tree for each set, or for each of the `samples` of each set's rows."""
    sets, rows, columns = x_sets.shape
    x = Predictors(x_sets.reshape(-1, columns))
    if samples is None:
        return EveryColumn(x, Samples(np.arange(sets * rows), None, np.full(sets, rows)), Sorted.of(x, sets))
    own, weights, sizes = Samples.of(list(samples), rows)
    every = (own + np.arange(sets)[:, None] * rows).ravel()
    joined = Samples(every, None if weights is None else np.tile(weights, sets), np.tile(sizes, sets))
    return EveryColumn(x, joined, Sorted.of(x, sets).within(joined, sets))


def _each_sample(
    x: Floats, things: Iterable[T], rows_of: Callable[[T], Indices]
) -> Iterator[tuple[list[T], EveryColumn]]:
    """Samples of one table share its sort, and as many grow together as memory allows."""
    table = Predictors(x)
    in_order = Sorted.of(table)
    for batch in batches(things, max(len(x), x.size // 8)):
        samples = Samples.of(list(map(rows_of, batch)), len(x))
        yield batch, EveryColumn(table, samples, in_order.within(samples))


def _predict(
    models: Sequence[Tree],
    search: EveryColumn,
    y: Targets,
    classes: Targets,
    points: Points,
    shares_of: Targets | None = None,
) -> list[Targets]:
    """Each model's predictions, or its probabilities of the classes `shares_of`."""
    depths, found = sorted({model.depth for model in models}), {}
    few = 4 * len(points.nodes) < len(search.items)
    grove = grow(search, y, len(classes), depths[-1], points if few else None)
    for depth, nodes in zip(depths, grove.descend(points, depths), strict=True):
        if shares_of is None:
            found[depth] = _values(grove, nodes, classes)
        else:
            found[depth] = np.zeros((len(nodes), len(shares_of)))
            found[depth][:, shares_of.searchsorted(classes)] = grove.shares(nodes)
    return [found[model.depth] for model in models]


def _values(grove: Grove, nodes: Indices, classes: Targets) -> Targets:
    return classes[grove.value.take(nodes)] if len(classes) else grove.value.take(nodes)


class _InGrove(FittedTree):
    """The tree that starts at the node `first`. Its nodes become objects only if someone asks for `root`."""

    def __init__(self, grove: Grove, first: int, columns: int) -> None:
        self.grove, self.first, self.columns = grove, first, columns

    def predict(self, x: ArrayLike) -> Targets:
        return self.grove.value.take(self._leaves(x))

    @cached_property
    def root(self) -> Node:  # type: ignore[override]
        grove, numbers, nodes = self.grove, [self.first], dict[int, Node]()
        for number in numbers:
            numbers += grove.child[number].tolist() if grove.threshold[number] < np.inf else []
        for number in reversed(numbers):
            cut, (left, right) = (
                (int(grove.column[number]), float(grove.threshold[number])),
                grove.child[number],
            )
            nodes[number] = self._leaf(number) if left == number else Branch(*cut, nodes[left], nodes[right])
        return nodes[self.first]

    def _leaf(self, node: int) -> Leaf:
        return Leaf(float(self.grove.value[node]))

    def _leaves(self, x: ArrayLike) -> Indices:
        new = new_points(x, self.columns)
        points = Points.of(new, np.arange(len(new)), np.full(len(new), self.first))
        return next(self.grove.descend(points, [self.grove.height]))


class _ClassifierInGrove(_InGrove, FittedTreeClassifier):
    def __init__(self, grove: Grove, first: int, columns: int, classes: Targets) -> None:
        self.grove, self.first, self.columns = grove, first, columns
        # A sample may lack some of the grove's classes.
        self.labels, self.own = classes, grove.counts[first] > 0
        self.classes = classes[self.own]

    def predict(self, x: ArrayLike) -> Targets:
        return self.labels.take(super().predict(x))

    def predict_proba(self, x: ArrayLike) -> Floats:
        return self.grove.shares(self._leaves(x)).compress(self.own, axis=1)

    def _leaf(self, node: int) -> Leaf:
        return Leaf(self.labels[self.grove.value[node]], self.grove.shares(np.array(node))[self.own])
