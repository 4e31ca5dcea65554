"""What every learner does first: check the rows that it is given."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any, TypeVar, cast

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Floats, Targets, features, finite, same_length
from ..errors import InputError
from ..splitters.keys import keys

# Past this, a sum of squared differences overflows.
LARGEST = 1e140

Fit = TypeVar("Fit", bound=Callable[..., Any])


def training_set(x: ArrayLike, y: ArrayLike, classifies: bool) -> tuple[Floats, Targets]:
    """x, as rows × columns, and y, both checked. A fit that keeps them must copy them."""
    inputs = _table(x)
    targets = keys(y if classifies else squarable(finite(y, "y"), "y"), "y")
    same_length(x=inputs, y=targets)
    return np.ascontiguousarray(inputs), np.ascontiguousarray(targets)


def new_points(x: ArrayLike, columns: int) -> Floats:
    """Checked points to predict at, as rows × columns."""
    points = _table(x)
    if points.shape[1] != columns:
        raise InputError(f"The model was fitted on {columns} columns, but x has {points.shape[1]}.")
    return points


def _table(x: ArrayLike) -> Floats:
    # One sum of squares shows that the usual table has no fault to name.
    if type(x) is np.ndarray and x.dtype == float and x.ndim == 2 and x.size and np.vdot(x, x) < LARGEST**2:
        return x
    return squarable(features(x), "x")


def by_column_name(fit: Fit) -> Fit:
    """Decorates a `fit`. If that is given a DataFrame, its result finds the columns of a later one by name."""

    @wraps(fit)
    def fit_and_keep_names(self: object, x: Any, *rest: Any, **options: Any) -> Any:
        fitted = fit(self, x, *rest, **options)
        if names := _names(x):
            for method in ("predict", "predict_proba", "transform"):
                if hasattr(fitted, method):
                    object.__setattr__(fitted, method, partial(_in_order, getattr(fitted, method), names))
        return fitted

    return cast(Fit, fit_and_keep_names)


def _names(x: Any) -> list[str]:
    """Empty unless x has columns that are named by text."""
    return (
        list(x.columns) if hasattr(x, "columns") and all(isinstance(name, str) for name in x.columns) else []
    )


def _in_order(method: Callable[[Any], Any], names: list[str], x: Any) -> Any:
    given = _names(x)
    if not given or given == names:
        return method(x)
    if sorted(given) != sorted(set(names)) or len(given) != len(names):
        raise InputError(f"The model was fitted on the columns {names}, but x has {given}.")
    return method(x[names])


def squarable(values: Floats, name: str) -> Floats:
    if (values > LARGEST).any() or (values < -LARGEST).any():
        raise InputError(f"{name} has a value beyond ±{LARGEST:g}, which is too large to square. Rescale it.")
    return values
