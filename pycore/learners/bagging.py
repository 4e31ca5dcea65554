"""Bagging: fit a learner to many bootstrap resamples, and average the predictions or take a vote."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .. import fast
from ..arrays import Floats, Indices, Targets, as_array, same_length, take, whole
from ..errors import InputError
from ..splitters.split import Split
from ..streams import Stream, stream
from ..validation.metric import Metric, Score
from ..validation.metrics import as_metric
from .classes import class_codes, first_met
from .interface import Fitted, Learner, as_learner


@dataclass(frozen=True)
class Bagging:
    """`bags` fits of `learner`, each to n rows drawn with replacement. More bags keep the earlier ones.

    >>> fit = pc.Bagging(pc.TreeRegressor(1), bags=50).fit(range(20), [0] * 10 + [1] * 10)
    >>> print(len(fit.members), fit.predict([0, 19]))
    50 [0. 1.]
    """

    learner: Learner
    bags: int
    seed: int = 0

    def __post_init__(self) -> None:
        whole(self.bags, "The number of bags", 1)
        whole(self.seed, "The seed", 0)

    @property
    def classifies(self) -> bool:
        return as_learner(self.learner).classifies

    def splits(self, n: int) -> Iterator[Split]:
        """Each bag's rows, repeats included, and the rows that it leaves out."""
        rng = stream(self.seed, Stream.BAGS)
        for _ in range(self.bags):
            rows = rng.integers(0, n, n)
            yield Split(rows, np.flatnonzero(np.bincount(rows.astype(np.intp), minlength=n) == 0))

    def fit(self, x: ArrayLike, y: ArrayLike) -> "FittedBagging":
        learner, (table, y) = as_learner(self.learner), _checked(x, y)
        members = fast.fit_samples(learner, table, y, (rows for rows, _ in self.splits(len(y))))
        if members is None:
            # A bad row is refused by its own number, and even if no bag happens to draw it.
            learner.fit(table, y)
            members = []
            for number, (rows, _) in enumerate(self.splits(len(y)), 1):
                try:
                    members.append(learner.fit(take(table, rows), y[rows]))
                except InputError as refusal:
                    raise InputError(f"Bag {number} cannot be fitted. {refusal}") from None
        return (FittedVote if learner.classifies else FittedBagging)(self, tuple(members), table, y)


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
    x: Any
    y: Targets

    def predict(self, x: ArrayLike) -> Targets:
        return self._decide(self._average(x))

    def out_of_bag(self, loss: Metric | Score | None = None) -> OutOfBag:
        """Score each row by the bags that never saw it. `loss` is as in `cross_validate`."""
        metric, n = as_metric(loss, self.learner.classifies), len(self.y)
        totals, counts = np.zeros_like(self._ballots(self.y), float), np.zeros(n, int)
        for member, (_, left_out) in zip(self.members, self.learner.splits(n), strict=True):
            if len(left_out):
                totals[left_out] += self._ballots(member.predict(take(self.x, left_out)))
                counts[left_out] += 1
        rows = np.flatnonzero(counts)
        if len(rows) == 0:
            raise InputError("Every bag holds every row, so there is no out-of-bag error. Use more bags.")
        averages = totals[rows] / counts[rows, None]
        if metric.scores == "probabilities":
            return OutOfBag(rows, averages, metric(self.y[rows], averages, class_codes(self.y)[0]))
        predictions = self._decide(averages)
        return OutOfBag(rows, predictions, metric(self.y[rows], predictions))

    def _average(self, x: ArrayLike) -> Floats:
        return np.asarray(
            sum(self._ballots(member.predict(x)) for member in self.members) / len(self.members)
        )

    def _ballots(self, predictions: Targets) -> Targets:
        """What is averaged over the bags, with a row for each point."""
        return np.reshape(predictions, (-1, 1))

    def _decide(self, averages: Floats) -> Targets:
        return averages[:, 0]


class FittedVote(FittedBagging):
    """Each bag votes for one class."""

    @cached_property
    def classes(self) -> Targets:
        return class_codes(self.y)[0]

    def predict_proba(self, x: ArrayLike) -> Floats:
        """Each class's share of the votes."""
        return self._average(x)

    def _ballots(self, predictions: Targets) -> Targets:
        return np.asarray(np.reshape(predictions, (-1, 1)) == self.classes)

    def _decide(self, averages: Floats) -> Targets:
        # A tie goes to the class met first in the training rows, whatever the classes are called.
        order = first_met(np.searchsorted(self.classes, self.y))
        return np.asarray(self.classes[order][averages[:, order].argmax(axis=1)])


def _checked(x: Any, y: ArrayLike) -> tuple[Any, Targets]:
    """Copies of both. A DataFrame stays one, for a learner that picks its columns by name."""
    x, y = (x if hasattr(x, "columns") else as_array(x, "x")).copy(), as_array(y, "y").copy()
    if x.ndim == 0 or y.ndim != 1 or len(y) == 0:
        raise InputError("x and y must hold at least one row, and y must be one column.")
    same_length(x=x, y=y)
    return x, y
