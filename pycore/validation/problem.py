"""The data, splits and loss of one cross-validation, checked once for all its candidates."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Floats, Indices, Targets, features_with_gaps, finite, same_length
from ..errors import InputError
from ..learners.interface import Learner
from ..splitters.keys import keys
from ..splitters.split import Fold, Split
from .losses import Loss, Score, as_loss, misclassification, squared_error

Splits = Iterable[Split | tuple[ArrayLike, ArrayLike]]


@dataclass(frozen=True, eq=False)
class Problem:
    x: Floats
    y: Targets
    splits: list[Split]
    loss: Loss
    rows: Indices  # Every split's held-out rows, joined in order.
    starts: Indices  # Where each split begins in `rows`.
    actual: Targets  # y[rows]


def pose(
    models: Sequence[Learner], x: ArrayLike, y: ArrayLike, splits: Splits, loss: Loss | Score | None
) -> Problem:
    classifies = _kind(models)
    x, y = features_with_gaps(x), keys(y if classifies else finite(y, "y"), "y")
    same_length(x=x, y=y)
    n = len(y)
    if not isinstance(splits, Iterable) or isinstance(splits, Split):
        raise InputError("splits must be a list of splits, such as k_fold(n, 10, rng) returns.")
    checked = [
        split if type(split) is Fold and split.n == n else _checked(split, number, n)
        for number, split in enumerate(splits, 1)
    ]
    if not checked:
        raise InputError("There are no splits to score.")
    held_out = [split.held_out for split in checked]
    rows, sizes = np.concatenate(held_out), np.fromiter(map(len, held_out), np.intp)
    if loss is None:
        loss = misclassification if classifies else squared_error
    return Problem(x, y, checked, as_loss(loss), rows, np.cumsum(sizes) - sizes, y[rows])


def _kind(models: Sequence[Learner]) -> bool:
    """Whether the candidates classify."""
    for model in models:
        if isinstance(model, type) or not hasattr(model, "fit"):
            raise InputError(f"A model must be a learner, such as Polynomial(3), not {model!r}.")
    kinds = {getattr(model, "classifies", False) for model in models}
    if not kinds:
        raise InputError("There are no models to compare.")
    if len(kinds) > 1:
        raise InputError(
            "Classifiers and regressors cannot be compared: their errors measure different things."
        )
    return kinds.pop()


def _checked(split: Split | tuple[ArrayLike, ArrayLike], number: int, n: int) -> Split:
    if isinstance(split, Fold):
        raise InputError(f"The splits were made for {split.n} rows, but the data have {n}.")
    train, held_out = (np.asarray(side) for side in split)
    for rows, side in ((train, "training"), (held_out, "held-out")):
        if rows.size == 0:
            raise InputError(f"Split {number} has no {side} rows.")
        if rows.ndim != 1 or rows.dtype.kind not in "iu" or rows.min() < 0 or rows.max() >= n:
            raise InputError(f"The {side} rows of split {number} must be whole numbers from 0 to {n - 1}.")
    trained = np.zeros(n, bool)
    trained[train] = True
    if trained[held_out].any():
        row = held_out[trained[held_out].argmax()] + 1
        raise InputError(f"Split {number} trains on row {row} and also holds it out.")
    return Split(train, held_out)
