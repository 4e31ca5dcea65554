"""Forests whose trees all grow together, a level at a time. One forest serves every smaller depth."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Targets
from ..learners.forest import (
    FittedForest,
    FittedForestClassifier,
    Forest,
    ForestClassifier,
    ForestRegressor,
    most_probable,
)
from .forest_search import DrawnColumns, Ranks
from .grove import Grove, Points, join
from .path import ALL, Pace, Size
from .stacks import StackedPath, batches, blocks, for_each_set
from .tree_cuts import Predictors
from .tree_growth import Samples, grow_levels
from .trees import coded


class ForestPath(StackedPath[ForestClassifier | ForestRegressor]):
    def fit(self, model: Forest, x: Floats, y: Targets) -> FittedForest:
        groves = list(_groves(model, x, y))

        def average(points: Floats) -> Floats:
            return np.asarray(sum(_totals(*grove, points, [ALL])[0] for grove in groves) / model.trees)

        return (
            FittedForestClassifier(average, x.shape[1], y.copy())
            if model.classifies
            else FittedForest(average, x.shape[1])
        )

    def predict_sets(
        self, models: Sequence[Forest], x_sets: Floats, y_sets: Targets, x_new: Floats
    ) -> Targets | None:
        if len({replace(model, depth=None) for model in models}) > 1:
            return None
        depths = [ALL if model.depth is None else model.depth for model in models]
        deepest, found = models[depths.index(max(depths))], []
        for x, y, points in zip(x_sets, y_sets, for_each_set(x_new, len(x_sets)), strict=True):
            means = (
                np.sum([_totals(*grove, points, depths) for grove in _groves(deepest, x, y, depths)], 0)
                / deepest.trees
            )
            found.append([most_probable(each, y) if deepest.classifies else each[:, 0] for each in means])
        return np.array(found).swapaxes(0, 1)

    def pace(self, models: Sequence[Forest], size: Size) -> Pace:
        return Pace(len(models), 1, 1)


PATH = ForestPath()


class _Trees(NamedTuple):
    """What the trees average is the row of `outputs` that a node's `value` names."""

    grove: Grove
    number: int
    outputs: Floats


def _groves(model: Forest, x: Floats, y: Targets, depths: Sequence[int] = ()) -> Iterator[_Trees]:
    """The trees, some at a time. They answer at their leaves, and when cut off at the `depths`."""
    count, lottery, table = model.drawn_from(x.shape[1]), model.lottery(*x.shape), Predictors(x)
    (classes, y), ranks = coded(y, model.classifies), Ranks(table)
    for batch in batches(zip(model.bags(len(x)), lottery.trees, strict=True), max(len(x), x.size // 32)):
        bags, lots = zip(*batch, strict=True)
        search = DrawnColumns(table, ranks, Samples.of(bags, len(x)), lottery, np.array(lots), count)
        levels = grow_levels(search, y, len(classes), ALL if model.depth is None else model.depth)
        if len(classes):
            yield _with_shares(levels, len(bags), len(classes), depths)
        else:
            grove = join(list(levels))
            yield _Trees(grove._replace(value=np.arange(len(grove.value))), len(bags), grove.value[:, None])


def _with_shares(levels: Iterable[Grove], trees: int, classes: int, depths: Sequence[int]) -> _Trees:
    """Most leaves hold one class, and share its row of the identity. Only mixed nodes need their own."""
    outputs, kept, rows = [np.eye(classes)], [], classes
    for depth, level in enumerate(levels):
        nodes = np.arange(len(level.value)) if depth in depths else np.flatnonzero(level.threshold == np.inf)
        mixed = nodes[level.counts[nodes, level.value[nodes]] < np.einsum("nc->n", level.counts)[nodes]]
        outputs.append(level.shares(mixed))
        level.value[mixed], rows = rows + np.arange(len(mixed)), rows + len(mixed)
        kept.append(level._replace(counts=np.empty(0)))
    return _Trees(join(kept), trees, np.concatenate(outputs))


def _totals(grove: Grove, trees: int, outputs: Floats, x: Floats, depths: Sequence[int]) -> Floats:
    """The sum over the trees, cut off at each depth, as depths × points × outputs."""
    totals, rising = np.empty((len(depths), len(x), outputs.shape[1])), sorted(set(depths))
    for some in blocks(len(x), trees * max(2, outputs.shape[1] // 4)):
        count = len(x[some])
        points = Points.of(x[some], np.tile(np.arange(count), trees), np.arange(trees).repeat(count))
        for depth, nodes in zip(rising, grove.descend(points, rising), strict=True):
            each_tree = outputs.take(grove.value.take(nodes), axis=0).reshape(trees, count, -1)
            totals[[each == depth for each in depths], some] = each_tree.sum(0)
    return totals
