"""Bagging where each bag of each set is one more training set for the learner's own fast path."""

from collections.abc import Sequence
from itertools import islice

import numpy as np

from ..arrays import Floats, Targets
from ..learners.bagging import Bagging
from ..validation.split_data import SplitData
from .dispatch import alike, predict_samples
from .path import Pace, Size, usual_pace
from .stacks import StackedPath

_BATCH_CELLS = 200_000


class BaggingPath(StackedPath[Bagging]):
    def predict_sets(
        self, models: Sequence[Bagging], x_sets: Floats, y_sets: Targets, x_new: Floats
    ) -> list[Targets] | None:
        found: dict[int, Targets] = {}
        for places in alike((model.learner, model.seed) for model in models):
            if (by_bags := _bagged([models[place] for place in places], x_sets, y_sets, x_new)) is None:
                return None
            found |= {place: by_bags[models[place].bags] for place in places}
        return [found[place] for place in range(len(models))]

    def held_out(self, models: Sequence[Bagging], data: SplitData) -> Sequence[Targets | None] | None:
        """Only small fits gain, since they cost more to call than to compute."""
        cells = data.x.size * len(data.splits) * max(model.bags for model in models)
        return super().held_out(models, data) if cells <= _BATCH_CELLS else None

    def pace(self, models: Sequence[Bagging], size: Size) -> Pace:
        cells = max(model.bags for model in models) * (size.rows * size.columns + size.points)
        together = len(models) if len(alike((model.learner, model.seed) for model in models)) == 1 else 1
        return usual_pace(size, together)._replace(sets=50_000 // cells)


PATH = BaggingPath()


def _bagged(
    models: list[Bagging], x_sets: Floats, y_sets: Targets, x_new: Floats
) -> dict[int, Targets] | None:
    """The predictions by the number of bags. More bags keep the earlier ones, so the models share them."""
    (sets, n, columns), points, found = x_sets.shape, x_new.shape[1], {}
    most, wanted = max(models, key=lambda model: model.bags), {model.bags for model in models}
    tally = _Tally(y_sets, points, most.classifies)
    splits, size = most.splits(n), max(1, _BATCH_CELLS // (sets * (n + points) * columns))
    while batch := [split.train for split in islice(splits, size)]:
        if (by_bag := predict_samples(most.learner, x_sets, y_sets, x_new, np.array(batch))) is None:
            return None
        for predictions in by_bag.swapaxes(0, 1):
            tally.add(predictions)
            if tally.count in wanted:
                found[tally.count] = tally.result()
    return found


class _Tally:
    """A running mean, or count of votes, for sets × points; its size does not grow with the bags."""

    def __init__(self, y_sets: Targets, points: int, classifies: bool) -> None:
        self.count = 0
        self.classes = _classes_as_met(y_sets) if classifies else None
        kinds = 1 if self.classes is None else self.classes.shape[1]
        self.totals = np.zeros((len(y_sets), points, kinds))

    def add(self, predictions: Targets) -> None:
        self.count += 1
        answers = predictions[..., None]
        self.totals += answers if self.classes is None else answers == self.classes[:, None]

    def result(self) -> Targets:
        if self.classes is None:
            return self.totals[..., 0] / self.count
        # A tie goes to the class met first in the training rows, whatever the classes are called.
        return np.take_along_axis(self.classes, self.totals.argmax(-1), 1)


def _classes_as_met(y_sets: Targets) -> Targets:
    """Each set's classes in order of first appearance, padded with repeats to one length."""
    classes = [list(dict.fromkeys(y.tolist())) for y in y_sets]
    most = max(map(len, classes))
    return np.array([each + each[:1] * (most - len(each)) for each in classes], y_sets.dtype)
