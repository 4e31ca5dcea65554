"""Many settings of one learner on many training sets, sharing the work where the learner can."""

from collections.abc import Sequence

import numpy as np

from ..arrays import Floats, finite
from .interface import Learner, predict_sets
from .orthogonal import each_degree, orthonormalise, project
from .polynomial import Polynomial


def shares_work(model: Learner) -> bool:
    """Whether a sweep over many settings of this learner costs little more than one of them."""
    return isinstance(model, Polynomial) or hasattr(model, "predict_sweep")


def predict_sweep(models: Sequence[Learner], x_sets: Floats, y_sets: Floats, x_new: Floats) -> Floats:
    """`predict_sets` for each of `models`, as models × sets × points.

    A kind of learner can serve all its settings at once with a class method of this name.
    """
    kind = type(models[0])
    degrees = [model.degree for model in models if isinstance(model, Polynomial)]
    if len(degrees) == len(models) and x_sets.ndim == 2 and max(degrees) < x_sets.shape[1]:
        # In an orthonormal basis, each degree's fit is the one below plus a term.
        basis, q = orthonormalise(finite(x_sets, "x"), max(degrees))
        if basis.distinct.min() > max(degrees):
            fits = each_degree(project(q, finite(y_sets, "y")), basis.at(finite(x_new, "x")))
            return fits.swapaxes(0, 1)[degrees]
    if not hasattr(kind, "predict_sweep") or any(type(model) is not kind for model in models):
        return np.array([predict_sets(model, x_sets, y_sets, x_new) for model in models])
    if x_new.ndim < x_sets.ndim:
        x_new = x_new[None]
    if x_sets.ndim == 2:
        x_sets, x_new = x_sets[..., None], x_new[..., None]
    return np.asarray(kind.predict_sweep(models, x_sets, y_sets, x_new))
