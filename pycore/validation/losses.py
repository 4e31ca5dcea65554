"""Ways to score predictions. A score that is undefined in a fold is NaN there, never 0."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Floats, Indices, Mask, Targets, finite, same_length
from ..errors import InputError
from ..splitters.keys import keys, ranks

# The `starts` that treat all rows as one fold.
POOLED = np.zeros(1, np.intp)

Score = Callable[[Targets, Targets], float]


@dataclass(frozen=True)
class Loss:
    """Call it with (y, predictions) for one number.

    `by_fold(y, predictions, starts)` scores many folds at once: their rows are joined along the last axis,
    and `starts` says where each begins.
    """

    name: str
    by_fold: Callable[[Targets, Targets, Indices], Floats]
    higher_is_better: bool = False

    def __call__(self, y: ArrayLike, predictions: ArrayLike) -> float:
        y, predictions = keys(y, "y"), keys(predictions, "predictions")
        same_length(y=y, predictions=predictions)
        return float(self.by_fold(y, predictions, POOLED)[0])


def fold_means(values: Floats | Mask, starts: Indices, among: Mask | None = None) -> Floats:
    """Each fold's mean of `values`, over the rows `among` if given; NaN where a fold has none of those."""
    if among is None:
        counts = np.concatenate([starts[1:], [values.shape[-1]]]) - starts
        if len(starts) == values.shape[-1]:
            return values.astype(np.float64)
        return np.asarray(np.add.reduceat(values, starts, axis=-1, dtype=np.float64) / counts)
    totals = np.add.reduceat(values * among, starts, axis=-1, dtype=np.float64)
    counts = np.add.reduceat(among, starts, axis=-1, dtype=np.float64)
    return np.asarray(totals / np.where(counts > 0, counts, np.nan))


def _squared_error(y: Targets, predictions: Targets, starts: Indices) -> Floats:
    return fold_means((finite(y, "y") - predictions) ** 2, starts)


def _misclassification(y: Targets, predictions: Targets, starts: Indices) -> Floats:
    return fold_means(y != predictions, starts)


def _balanced_error(y: Targets, predictions: Targets, starts: Indices) -> Floats:
    """The mean of the classes' error rates, which is undefined in a fold that lacks a class."""
    classes = y.ravel()[ranks(y.ravel(), "y")[1]]
    wrong = y != predictions
    return np.asarray(sum(fold_means(wrong, starts, among=y == label) for label in classes) / len(classes))


squared_error = Loss("mean squared error", _squared_error)
misclassification = Loss("misclassification rate", _misclassification)
balanced_error = Loss("balanced error", _balanced_error)


def recall(positive: object = 1) -> Loss:
    """The share of the rows of class `positive` that are predicted to be so. Higher is better."""

    def by_fold(y: Targets, predictions: Targets, starts: Indices) -> Floats:
        if not np.any(y == positive):
            raise InputError(f"Recall is undefined: none of the scored rows has the label {positive!r}.")
        return fold_means(predictions == positive, starts, among=y == positive)

    return Loss("recall", by_fold, higher_is_better=True)


def as_loss(score: Loss | Score) -> Loss:
    """Let a plain function of (y, predictions) serve as a loss."""
    if isinstance(score, Loss):
        return score
    if not callable(score):
        raise InputError(
            f"loss must be a function of (y, predictions), such as squared_error, not {score!r}."
        )

    def by_fold(y: Targets, predictions: Targets, starts: Indices) -> Floats:
        folds = zip(np.split(y, starts[1:]), np.split(predictions, starts[1:]), strict=True)
        return np.array([score(*fold) for fold in folds], dtype=np.float64)

    return Loss(getattr(score, "__name__", "loss"), by_fold)
