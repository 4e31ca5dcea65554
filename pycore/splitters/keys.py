"""Labels, groups and times as whole numbers, which is all that a splitter needs to know of them."""

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Indices, Mask, Targets, as_array
from ..errors import InputError


def keys(values: ArrayLike, name: str) -> Targets:
    """Return one number, text or date for each row, refusing missing ones."""
    array = as_array(values, name)
    if array.ndim != 1 or array.size == 0:
        raise InputError(f"{name} must hold one value for each row, and at least one row.")
    # NaN and NaT differ from themselves. pandas' NA compares as NA, and so is neither equal nor unequal.
    if array.dtype == object:
        missing = np.array([value is None or str(value == value) != "True" for value in array])
    else:
        missing = array != array
    if missing.any():
        raise InputError(f"{name} has a missing value in row {missing.argmax() + 1}.")
    if array.dtype.kind == "f" and np.isinf(array).any():
        raise InputError(f"{name} has an infinite value in row {np.isinf(array).argmax() + 1}.")
    return array


def in_order(array: Targets, name: str) -> tuple[Indices, Mask]:
    """The rows of checked keys in rising order, and which of them is the first of its value."""
    try:
        order = np.argsort(array, kind="stable")
    except TypeError:
        raise InputError(f"{name} mixes kinds of value, such as numbers and text.") from None
    rising = array[order]
    return order, np.concatenate([[True], rising[1:] != rising[:-1]])


def ranks(values: ArrayLike, name: str) -> tuple[Indices, Indices]:
    """Number the distinct values 0, 1, … in rising order: each row's number, and each value's first row."""
    order, is_new = in_order(keys(values, name), name)
    numbers = np.empty(len(order), np.intp)
    numbers[order] = np.cumsum(is_new) - 1
    return numbers, order[is_new]


def codes(values: ArrayLike, name: str) -> Indices:
    """Number the distinct values by first appearance, so that renaming them changes nothing."""
    numbers, first_rows = ranks(values, name)
    return np.argsort(np.argsort(first_rows))[numbers]


def rows_by_fold(folds: Indices) -> list[Indices]:
    """Given each row's fold (0, 1, …), list each fold's rows."""
    return np.split(np.argsort(folds, kind="stable"), np.cumsum(np.bincount(folds))[:-1])
