"""Array types, and the checks that turn what a caller passed into them."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .errors import InputError

Floats = NDArray[np.float64]
Indices = NDArray[np.integer[Any]]
Mask = NDArray[np.bool_]
# Numbers for regression; numbers or text for classification.
Targets = NDArray[Any]


def finite(values: ArrayLike, name: str) -> Floats:
    """Return `values` as floats, refusing text, NaN and infinity. Messages count rows from 1."""
    try:
        array = np.asarray(values, dtype=np.float64)
    except (TypeError, ValueError):
        raise InputError(f"{name} must hold only numbers, in rows of equal length.") from None
    if array.ndim == 0 or array.size == 0:
        raise InputError(f"{name} must hold at least one row.")
    if not np.isfinite(array).all():
        where = np.argwhere(~np.isfinite(array))[0]
        column = f", column {where[1] + 1}" if array.ndim > 1 else ""
        fault = "a missing value (NaN)" if np.isnan(array[tuple(where)]) else "an infinite value"
        raise InputError(f"{name} has {fault} in row {where[0] + 1}{column}.")
    return array


def features(x: ArrayLike, name: str = "x") -> Floats:
    """Return one feature, or many, as a finite rows × columns array."""
    array = finite(x, name)
    if array.ndim > 2:
        raise InputError(f"{name} must be values, or rows × columns, but it has {array.ndim} dimensions.")
    return array.reshape(len(array), -1)


def features_with_gaps(x: ArrayLike) -> Floats:
    """Like `features`, but NaN passes as a missing value, and the shape is kept."""
    try:
        array = np.asarray(x, dtype=np.float64)
    except (TypeError, ValueError):
        return features(x)
    gaps = np.isnan(array)
    features(np.where(gaps, 0, array) if gaps.any() else array)
    return array


def same_length(**columns: NDArray[Any]) -> None:
    """Refuse arrays whose numbers of rows differ."""
    if len({len(column) for column in columns.values()}) > 1:
        counts = " and ".join(f"{name} has {len(column)}" for name, column in columns.items())
        raise InputError(f"The numbers of rows differ: {counts}.")


def whole(value: object, name: str, least: int) -> int:
    """Return `value` if it is a whole number of at least `least`."""
    if isinstance(value, bool) or not isinstance(value, int | np.integer) or value < least:
        raise InputError(f"{name} must be a whole number of at least {least}, not {value}.")
    return int(value)
