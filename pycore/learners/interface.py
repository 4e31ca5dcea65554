"""What every learner offers, and the optional fast paths that sit behind the same names."""

from collections.abc import Sequence
from typing import Protocol, Self

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Floats, Targets
from ..errors import InputError
from ..splitters.split import Split


class Fitted(Protocol):
    def predict(self, x: ArrayLike) -> Targets: ...


class Learner(Protocol):
    """A method with its settings: a frozen dataclass. `x` is values, or rows × columns."""

    @property
    def classifies(self) -> bool: ...

    def fit(self, x: ArrayLike, y: ArrayLike) -> Fitted: ...


class SharesWork(Protocol):
    """A kind of learner that serves many settings and folds at once. `compare` looks for this method."""

    @classmethod
    def predict_held_out(
        cls, models: Sequence[Self], x: Floats, y: Targets, splits: Sequence[Split]
    ) -> Sequence[Targets | InputError | None]:
        """For each model: the splits' held-out predictions in order, why it has none, or None to be refitted.

        `compare` passes a few splits at a time, so that it can pause, unless the class sets `shares_folds`.
        It passes fewer if a model's `effort(split)` says that a row costs it that many times the usual work.
        """


class FitsInBatches(Protocol):
    """A learner that fits many training sets of one size at once. `predict_sets` looks for this method."""

    def predict_sets(self, x_sets: Floats, y_sets: Targets, x_new: Floats) -> Targets:
        """Map sets × rows × columns, sets × rows and (sets or 1) × points × columns to sets × points."""


def predict_sets(model: Learner, x_sets: Floats, y_sets: Targets, x_new: Floats) -> Targets:
    """Fit `model` to each training set, and return its predictions as sets × points.

    `x_sets` is sets × rows, with a last axis of columns if there are several features. `x_new` has
    the same form, or lacks the first axis if every set predicts at the same points.
    """
    if x_new.ndim < x_sets.ndim:
        x_new = x_new[None]
    if x_sets.ndim == 2:
        x_sets, x_new = x_sets[..., None], x_new[..., None]
    if hasattr(model, "predict_sets"):
        return np.asarray(model.predict_sets(x_sets, y_sets, x_new))
    x_new = np.broadcast_to(x_new, (len(x_sets), *x_new.shape[1:]))
    return np.array([model.fit(x, y).predict(new) for x, y, new in zip(x_sets, y_sets, x_new, strict=True)])
