"""Bagging: fit a learner to many bootstrap resamples, and average the predictions or take a vote."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Floats, Indices, Targets, same_length, whole
from ..errors import InputError
from ..splitters.split import Split
from .batches import held_out_in_stacks, training_set
from .interface import Fitted, Learner, predict_sets

# A stream of its own, so that the bags are unrelated to data drawn from the same seed.
_STREAM = 40
_BATCH_CELLS = 200_000


@dataclass(frozen=True)
class Bagging:
    """`bags` fits of `learner`, each to n rows drawn with replacement. More bags keep the earlier ones."""

    learner: Learner
    bags: int
    seed: int = 0

    def __post_init__(self) -> None:
        whole(self.bags, "The number of bags", 1)
        whole(self.seed, "The seed", 0)

    @property
    def classifies(self) -> bool:
        return self.learner.classifies

    def splits(self, n: int) -> Iterator[Split]:
        """Each bag's rows, repeats included, and the rows that it leaves out."""
        rng = np.random.default_rng([self.seed, _STREAM, 0])
        for _ in range(self.bags):
            rows = rng.integers(0, n, n)
            yield Split(rows, np.flatnonzero(np.bincount(rows.astype(np.intp), minlength=n) == 0))

    def fit(self, x: ArrayLike, y: ArrayLike) -> "FittedBagging":
        x, y = np.array(x), np.array(y)
        if x.ndim == 0 or y.ndim != 1 or len(y) == 0:
            raise InputError("x and y must hold at least one row, and y must be one column.")
        same_length(x=x, y=y)
        # A bad row is refused by its own number, and even if no bag happens to draw it.
        self.learner.fit(x, y)
        members = []
        for number, (rows, _) in enumerate(self.splits(len(y)), 1):
            try:
                members.append(self.learner.fit(x[rows], y[rows]))
            except InputError as refusal:
                raise InputError(f"Bag {number} cannot be fitted. {refusal}") from None
        return FittedBagging(self, tuple(members), x, y)

    def predict_sets(self, x_sets: Floats, y_sets: Targets, x_new: Floats) -> Targets:
        """Every bag of every set is one more training set for the learner's own batched fit."""
        (sets, n, columns), points = x_sets.shape, x_new.shape[1]
        tally = _Tally(y_sets, points, self.classifies)
        splits, size = self.splits(n), max(1, _BATCH_CELLS // (sets * (n + points) * columns))
        while batch := [split.train for split in islice(splits, size)]:
            x, y = x_sets[:, batch].reshape(-1, n, columns), y_sets[:, batch].reshape(-1, n)
            new = x_new if len(x_new) == 1 else np.repeat(x_new, len(batch), 0)
            for predictions in predict_sets(self.learner, x, y, new).reshape(sets, -1, points).swapaxes(0, 1):
                tally.add(predictions)
        return tally.result()

    @classmethod
    def predict_held_out(
        cls, models: Sequence["Bagging"], x: Floats, y: Targets, splits: Sequence[Split]
    ) -> list[Targets | None]:
        """Small fits cost more to call than to compute, so they go through `predict_sets` together."""

        def stacked(model: Bagging) -> Targets | None:
            if not hasattr(model.learner, "predict_sets") or x.size * len(splits) * model.bags > _BATCH_CELLS:
                return None
            data = training_set(x, y, model.classifies)
            return held_out_in_stacks(lambda *sets: [model.predict_sets(*sets)], *data, splits)[0]

        return [stacked(model) for model in models]


@dataclass(frozen=True, eq=False)
class OutOfBag:
    """The rows that some bag left out, each one's prediction from only those bags, and their error."""

    rows: Indices
    predictions: Targets
    error: float


@dataclass(frozen=True, eq=False)
class FittedBagging:
    learner: Bagging
    members: tuple[Fitted, ...]
    x: Targets
    y: Targets

    def predict(self, x: ArrayLike) -> Targets:
        first = self.members[0].predict(x)
        tally = _Tally(self.y[None], len(first), self.learner.classifies)
        tally.add(first[None])
        for member in self.members[1:]:
            tally.add(member.predict(x)[None])
        return np.asarray(tally.result()[0])

    def out_of_bag(self, loss: Callable[[Targets, Targets], float] | None = None) -> OutOfBag:
        """Score each row by the bags that never saw it. `loss(y, predictions)` defaults as in CV."""
        tally = _Tally(self.y[None], len(self.y), self.learner.classifies)
        for member, (_, left_out) in zip(self.members, self.learner.splits(len(self.y)), strict=True):
            if len(left_out):
                tally.add(member.predict(self.x[left_out])[None], left_out)
        rows = np.flatnonzero(tally.counts)
        if len(rows) == 0:
            raise InputError("Every bag holds every row, so there is no out-of-bag error. Use more bags.")
        y, predictions = self.y[rows], tally.result()[0, rows]
        if loss is None:
            return OutOfBag(
                rows,
                predictions,
                float(np.mean(y != predictions if self.learner.classifies else (y - predictions) ** 2)),
            )
        return OutOfBag(rows, predictions, loss(y, predictions))


class _Tally:
    """A running mean, or count of votes, for sets × points; its size does not grow with the bags."""

    def __init__(self, y_sets: Targets, points: int, classifies: bool) -> None:
        self.counts = np.zeros(points, int)
        self.classes = _classes_as_met(y_sets) if classifies else None
        kinds = 1 if self.classes is None else self.classes.shape[1]
        self.totals = np.zeros((len(y_sets), points, kinds))

    def add(self, predictions: Targets, points: Indices | slice = slice(None)) -> None:
        self.counts[points] += 1
        answers = predictions[..., None]
        self.totals[:, points] += answers if self.classes is None else answers == self.classes[:, None]

    def result(self) -> Targets:
        if self.classes is None:
            return self.totals[..., 0] / np.maximum(self.counts, 1)
        # A tie goes to the class met first in the training rows, whatever the classes are called.
        return np.take_along_axis(self.classes, self.totals.argmax(-1), 1)


def _classes_as_met(y_sets: Targets) -> Targets:
    """Each set's classes in order of first appearance, padded with repeats to one length."""
    classes = [list(dict.fromkeys(y.tolist())) for y in y_sets]
    most = max(map(len, classes))
    return np.array([each + each[:1] * (most - len(each)) for each in classes], y_sets.dtype)
