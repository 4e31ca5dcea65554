"""Class labels, and the one rule for a tied vote: the class that comes first in the rows wins.

The rule never looks at a class's name, so renaming the classes changes no error.
"""

from typing import Any

import numpy as np

from ..arrays import Floats, Indices, Targets
from ..errors import InputError


def class_codes(labels: Targets) -> tuple[Targets, Indices]:
    """The distinct labels, and each label's place among them: `classes[codes]` is `labels`."""
    try:
        ordered = np.sort(labels, axis=None, kind=None if labels.dtype.kind in "iu" else "stable")
    except TypeError:
        raise InputError("The labels must be all numbers or all text.") from None
    classes = ordered[np.append(True, ordered[1:] != ordered[:-1])]
    return classes, np.searchsorted(classes, labels)


def commonest(labels: Targets) -> Any:
    """The label with the most rows. Of tied labels, the one that comes first."""
    _, codes = class_codes(labels)
    return labels[np.bincount(codes)[codes].argmax()]


def class_shares(labels: Targets, classes: Targets) -> Floats:
    """The share of `labels` that are each of `classes`."""
    return np.bincount(np.searchsorted(classes, labels), minlength=len(classes)) / len(labels)


def first_met(codes: Indices) -> Indices:
    """The codes 0, 1, … in the order of their first rows."""
    first = np.full(codes.max() + 1, len(codes))
    np.minimum.at(first, codes, np.arange(len(codes)))
    return first.argsort()


def first_of_the_highest(scores: Floats, order: Indices) -> Indices:
    """For each row of scores, the code of the highest. Of those within rounding of it, the first in `order`."""
    highest = np.take_along_axis(scores, scores.argmax(axis=1, keepdims=True), 1)
    return np.asarray(order[(scores >= highest - 1e-10)[:, order].argmax(axis=1)])
