"""Decision trees: cut the rows in two where that lowers the error most, then cut each part again.

A cut lies midway between two neighbouring values, and a point on it goes left. Of equally good cuts,
the one in the earlier column wins, and then the lower one. A node whose y are all equal is a leaf.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import ClassVar, Self

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Floats, Targets, whole
from ..splitters.split import Split
from .batches import blocks, held_out_in_stacks, new_points, training_set
from .classes import class_codes
from .tree_growth import Level, descend, grow


@dataclass(frozen=True)
class _Tree:
    depth: int
    classifies: ClassVar[bool]

    def __post_init__(self) -> None:
        whole(self.depth, "A tree's depth", 0)

    def fit(self, x: ArrayLike, y: ArrayLike) -> "FittedTree":
        inputs, targets = training_set(x, y, self.classifies)
        classes, targets = class_codes(targets) if self.classifies else (None, targets)
        levels = grow(inputs[None], targets[None], self.depth, self.classifies)
        return FittedTree(tuple(levels), inputs.shape[1], classes)

    def predict_sets(self, x_sets: Floats, y_sets: Targets, x_new: Floats) -> Targets:
        return self.predict_sweep([self], x_sets, y_sets, x_new)[0]

    @classmethod
    def predict_sweep(
        cls, models: Sequence[Self], x_sets: Floats, y_sets: Targets, x_new: Floats
    ) -> list[Targets]:
        sets, rows, columns = x_sets.shape
        x_new, depths = np.broadcast_to(x_new, (sets, *x_new.shape[1:])), [model.depth for model in models]
        parts = [
            cls._predict_each_depth(depths, x_sets[some], y_sets[some], x_new[some])
            for some in blocks(sets, (rows + x_new.shape[1]) * columns)
        ]
        return [np.concatenate(of_model) for of_model in zip(*parts, strict=True)]

    @classmethod
    def predict_held_out(
        cls, models: Sequence[Self], x: Floats, y: Targets, splits: Sequence[Split]
    ) -> list[Targets]:
        """One tree a fold serves every depth: a shallow tree is the top of a deeper one."""
        predict = partial(cls._predict_each_depth, [model.depth for model in models])
        return held_out_in_stacks(predict, *training_set(x, y, cls.classifies), splits)

    @classmethod
    def _predict_each_depth(
        cls, depths: list[int], x_sets: Floats, y_sets: Targets, x_new: Floats
    ) -> list[Targets]:
        classes, y_sets = class_codes(y_sets) if cls.classifies else (None, y_sets)
        few_points = x_new.shape[1] < x_sets.shape[1]
        levels = grow(x_sets, y_sets, max(depths), cls.classifies, x_new if few_points else None)
        by_depth = {}
        for depth, predictions in enumerate(descend(levels, x_new)):
            if depth in depths:
                by_depth[depth] = predictions.copy()
        # A tree that ran out of cuts is the same at every greater depth.
        found = [by_depth.get(depth, predictions) for depth in depths]
        return found if classes is None else [classes[codes] for codes in found]


@dataclass(frozen=True)
class TreeRegressor(_Tree):
    """Cuts lower the squared error, and a leaf predicts its mean."""

    classifies: ClassVar[bool] = False


@dataclass(frozen=True)
class TreeClassifier(_Tree):
    """Cuts lower the Gini impurity, and a leaf predicts its commonest class.

    A tied vote goes to the tied class that comes first among the leaf's rows.
    """

    classifies: ClassVar[bool] = True


@dataclass(frozen=True)
class StumpClassifier(TreeClassifier):
    """A classification tree with one cut."""

    depth: int = field(default=1, init=False, repr=False)


@dataclass(frozen=True, eq=False)
class FittedTree:
    levels: tuple[Level, ...]
    columns: int
    classes: Targets | None

    def predict(self, x: ArrayLike) -> Targets:
        *_, (at_leaves,) = descend(self.levels, new_points(x, self.columns)[None])
        return np.asarray(at_leaves if self.classes is None else self.classes[at_leaves])
