"""Learners that ignore x. A model is worth having only if it beats them."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Floats, Targets, finite, same_length
from ..splitters.keys import keys
from .classes import class_codes, commonest


@dataclass(frozen=True)
class MeanBaseline:
    """Always the mean of the training y."""

    classifies: ClassVar[bool] = False

    def fit(self, x: ArrayLike, y: ArrayLike) -> "Constant":
        values = keys(finite(y, "y"), "y")
        same_length(x=np.atleast_1d(x), y=values)
        return Constant(values.mean(keepdims=True))

    def predict_sets(self, x_sets: Floats, y_sets: Targets, x_new: Floats) -> Targets:
        return np.repeat(y_sets.mean(axis=1, keepdims=True), x_new.shape[1], axis=1)


@dataclass(frozen=True)
class MajorityBaseline:
    """Always the commonest training class. A tie goes to the tied class that comes first in the rows."""

    classifies: ClassVar[bool] = True

    def fit(self, x: ArrayLike, y: ArrayLike) -> "Constant":
        labels = keys(y, "y")
        same_length(x=np.atleast_1d(x), y=labels)
        return Constant(_majorities(labels[None]))

    def predict_sets(self, x_sets: Floats, y_sets: Targets, x_new: Floats) -> Targets:
        return np.repeat(_majorities(y_sets)[:, None], x_new.shape[1], axis=1)


@dataclass(frozen=True, eq=False)
class Constant:
    """One prediction, held in an array of one so that it keeps its type."""

    value: Targets

    def predict(self, x: ArrayLike) -> Targets:
        return np.repeat(self.value, len(np.atleast_1d(x)))


def _majorities(y_sets: Targets) -> Targets:
    classes, codes = class_codes(y_sets)
    rows = np.arange(codes.size)
    return classes[commonest(codes.ravel(), rows, rows[:: codes.shape[1]])]
