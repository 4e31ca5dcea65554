"""Random forests: bagged trees, in which each cut may use only a few predictors, drawn at random."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import ClassVar, NamedTuple, cast

import numpy as np
from numpy.typing import ArrayLike

from .. import fast
from ..arrays import Floats, Indices, Targets, whole
from ..errors import InputError
from ..streams import Stream, stream
from .bagging import Bagging
from .checks import by_column_name, new_points, training_set
from .classes import class_codes, class_shares, first_met, first_of_the_highest
from .trees import Branch, FittedTree, Leaf, Node, StumpClassifier, TreeRegressor, mean_leaf


@dataclass(frozen=True)
class Forest:
    """Each cut chooses among `predictors` columns. With no `depth`, trees grow until no leaf can be cut."""

    trees: int = 100
    seed: int = 0
    predictors: int | None = None
    depth: int | None = None
    classifies: ClassVar[bool]

    def __post_init__(self) -> None:
        whole(self.trees, "The number of trees", 1)
        whole(self.seed, "The seed", 0)
        if self.predictors is not None:
            whole(self.predictors, "The number of predictors for each cut", 1)
        if self.depth is not None:
            whole(self.depth, "A tree's depth", 0)

    def grow(self, x: Floats, y: Targets, leaf: Callable[[Targets], Leaf]) -> list[FittedTree]:
        """One tree for each bootstrap sample of the rows."""
        stump = StumpClassifier() if self.classifies else TreeRegressor(1)
        count, lottery = self.drawn_from(x.shape[1]), self.lottery(*x.shape)

        def node(rows: Indices, tree: int, depth: int) -> Node:
            (tickets,) = lottery.tickets(lottery.trees[[tree]], rows.min(), len(rows))
            shuffled = np.argsort(tickets, kind="stable")
            drawn = [int(column) for column in shuffled if np.ptp(x[rows, column]) > 0][:count]
            cut = stump.fit(x[rows][:, drawn], y[rows]).root if drawn and depth != self.depth else None
            if not isinstance(cut, Branch):
                return leaf(y[rows])
            column = drawn[cut.column]
            left = x[rows, column] <= cut.threshold
            return Branch(
                column, cut.threshold, *(node(rows[side], tree, depth + 1) for side in (left, ~left))
            )

        return [FittedTree(node(rows, tree, 0), x.shape[1]) for tree, rows in enumerate(self.bags(len(x)))]

    def bags(self, n: int) -> Iterator[Indices]:
        """Each tree's rows, which are those of `Bagging`."""
        return (rows for rows, _ in Bagging(TreeRegressor(0), self.trees, self.seed).splits(n))

    def lottery(self, n: int, columns: int) -> "Lottery":
        rng = stream(self.seed, Stream.FOREST_PREDICTORS)
        return Lottery(*(rng.integers(0, 2**32, count, np.uint32) for count in (n, n, columns, self.trees)))

    def drawn_from(self, columns: int) -> int:
        """How many of the columns each cut may use."""
        if self.predictors is None:
            return math.isqrt(columns) if self.classifies else max(1, columns // 3)
        if self.predictors > columns:
            raise InputError(
                f"Each cut cannot use {self.predictors} predictors, because x has only {columns}."
            )
        return self.predictors


class Lottery(NamedTuple):
    """Random whole numbers: one for each row, each size of node, each column and each tree."""

    rows: Targets
    sizes: Targets
    columns: Targets
    trees: Targets

    def tickets(self, of_trees: Targets, first_rows: Indices, sizes: Indices | int) -> Targets:
        """Nodes × columns of uniform random numbers. Sums and products wrap round at 2³².

        No two nodes of a tree have the same first row and size, so each gets its own, in whatever order they grow.
        """
        return np.outer(of_trees + self.rows[first_rows] + self.sizes[sizes - 1], self.columns | 1)


@dataclass(frozen=True)
class ForestRegressor(Forest):
    """The mean of the trees' predictions. By default, each cut may use a third of the predictors.

    >>> pc.ForestRegressor(trees=50).fit(range(20), [0] * 10 + [4] * 10).predict([0, 19])
    array([0., 4.])
    """

    classifies: ClassVar[bool] = False

    @by_column_name
    def fit(self, x: ArrayLike, y: ArrayLike) -> "FittedForest":
        x, y = training_set(x, y, self.classifies)
        return fast.fit(self, x, y) or FittedForest(
            partial(mean_of_trees, self.grow(x, y, mean_leaf)), x.shape[1]
        )


@dataclass(frozen=True)
class ForestClassifier(Forest):
    """The mean of the trees' class shares. By default, each cut may use √p of the p predictors.

    >>> fit = pc.ForestClassifier(trees=50).fit(range(20), ["a"] * 10 + ["b"] * 10)
    >>> print(fit.predict([0, 19]), fit.predict_proba([0]))
    ['a' 'b'] [[1. 0.]]
    """

    classifies: ClassVar[bool] = True

    @by_column_name
    def fit(self, x: ArrayLike, y: ArrayLike) -> "FittedForestClassifier":
        x, y = training_set(x, y, self.classifies)
        if sooner := fast.fit(self, x, y):
            return cast(FittedForestClassifier, sooner)
        classes, _ = class_codes(y)
        trees = self.grow(x, y, lambda labels: Leaf(class_shares(labels, classes)))
        return FittedForestClassifier(partial(mean_of_trees, trees), x.shape[1], y.copy())


def mean_of_trees(trees: list[FittedTree], points: Floats) -> Floats:
    return np.asarray(np.mean([tree.predict(points) for tree in trees], axis=0))


@dataclass(frozen=True, eq=False)
class FittedForest:
    average: Callable[[Floats], Floats]
    columns: int

    def predict(self, x: ArrayLike) -> Targets:
        return self.average(new_points(x, self.columns)).ravel()


@dataclass(frozen=True, eq=False)
class FittedForestClassifier(FittedForest):
    y: Targets

    @property
    def classes(self) -> Targets:
        return class_codes(self.y)[0]

    def predict_proba(self, x: ArrayLike) -> Floats:
        return self.average(new_points(x, self.columns))

    def predict(self, x: ArrayLike) -> Targets:
        return most_probable(self.predict_proba(x), self.y)


def most_probable(probabilities: Floats, y: Targets) -> Targets:
    """A class for each row. Of tied classes, the one that comes first in the training labels `y`."""
    classes, codes = class_codes(y)
    return np.asarray(classes[first_of_the_highest(probabilities, first_met(codes))])
