"""The nearest-mean classifier."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Floats, Targets
from ..splitters.split import Split
from .batches import held_out_in_stacks, new_points, training_set
from .classes import class_codes
from .nearest import nearest_rows


@dataclass(frozen=True)
class NearestMean:
    """The class whose mean is nearest. At equal distance, the one that comes first in the training rows."""

    classifies: ClassVar[bool] = True

    def fit(self, x: ArrayLike, y: ArrayLike) -> "FittedMeans":
        inputs, labels = training_set(x, y, self.classifies)
        classes, means = _class_means(inputs[None], labels[None])
        return FittedMeans(classes[0], means[0])

    def predict_sets(self, x_sets: Floats, y_sets: Targets, x_new: Floats) -> Targets:
        x_new = np.broadcast_to(x_new, (len(x_sets), *x_new.shape[1:]))
        return _nearest_class(*_class_means(x_sets, y_sets), x_new)

    @classmethod
    def predict_held_out(
        cls, models: Sequence[Self], x: Floats, y: Targets, splits: Sequence[Split]
    ) -> list[Targets]:
        def predict(x_sets: Floats, y_sets: Targets, x_new: Floats) -> list[Targets]:
            return [cls().predict_sets(x_sets, y_sets, x_new)] * len(models)

        return held_out_in_stacks(predict, *training_set(x, y, cls.classifies), splits)


@dataclass(frozen=True, eq=False)
class FittedMeans:
    """The classes in order of first appearance, and their means as classes × columns."""

    classes: Targets
    means: Floats

    def predict(self, x: ArrayLike) -> Targets:
        points = new_points(x, self.means.shape[1])
        return np.asarray(_nearest_class(self.classes[None], self.means[None], points[None])[0])


def _class_means(x_sets: Floats, y_sets: Targets) -> tuple[Targets, Floats]:
    """Each set's classes in order of first appearance, and their means."""
    classes, codes = class_codes(y_sets)
    sets, rows, columns = x_sets.shape
    means, first = np.empty((sets, len(classes), columns)), np.empty((sets, len(classes)), np.intp)
    for code in range(len(classes)):
        members = codes == code
        count = members.sum(axis=1)
        means[:, code] = np.einsum("sr,src->sc", members, x_sets) / np.maximum(count, 1)[:, None]
        first[:, code] = np.where(count > 0, members.argmax(axis=1), rows)
    order = first.argsort(axis=1, kind="stable")
    # A class that a set lacks comes last: its place is filled by a repeat of the first.
    order = np.where(np.take_along_axis(first, order, axis=1) < rows, order, order[:, :1])
    return classes[order], np.take_along_axis(means, order[..., None], axis=1)


def _nearest_class(classes: Targets, means: Floats, x_new: Floats) -> Targets:
    predictions = np.empty(x_new.shape[:2], classes.dtype)
    for sets, points, nearest in nearest_rows(means, x_new, 1):
        predictions[sets, points] = np.take_along_axis(classes[sets], nearest[..., 0], axis=1)
    return predictions
