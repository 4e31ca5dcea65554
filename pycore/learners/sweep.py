"""Many settings of one learner on many training sets, sharing the work where the learner can."""

from collections.abc import Sequence

import numpy as np

from ..arrays import Floats
from .interface import Learner, predict_sets


def predict_sweep(models: Sequence[Learner], x_sets: Floats, y_sets: Floats, x_new: Floats) -> Floats:
    """`predict_sets` for each of `models`, as models × sets × points.

    A kind of learner can serve all its settings at once with a class method of this name.
    """
    kind = type(models[0])
    if not hasattr(kind, "predict_sweep") or any(type(model) is not kind for model in models):
        return np.array([predict_sets(model, x_sets, y_sets, x_new) for model in models])
    if x_new.ndim < x_sets.ndim:
        x_new = x_new[None]
    if x_sets.ndim == 2:
        x_sets, x_new = x_sets[..., None], x_new[..., None]
    return np.asarray(kind.predict_sweep(models, x_sets, y_sets, x_new))
