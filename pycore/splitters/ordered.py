"""Splitters for rows that come in time order. Rows with equal times always stay together."""

import math
import re
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Indices, Targets, as_array, whole
from ..errors import InputError
from .keys import in_order, keys
from .plain import check_folds, cut
from .split import Fold, Split

# Such as 2024-01-15, 2024-01-15T09:30 and 2024Q1.
YEAR_FIRST = re.compile(r"\d{4}([-/.QW][-/.:TQW \d]*Z?)?")


def blocked_k_fold(times: ArrayLike, k: int) -> list[Split]:
    """Hold out each of `k` unbroken stretches of time, and train on what comes before and after it.

    >>> [split.held_out.tolist() for split in pc.blocked_k_fold([2024, 2021, 2022, 2023], 2)]
    [[1, 2], [3, 0]]
    """
    rows, edges = _timeline(times)
    check_folds(k, len(edges) - 1, "distinct times")
    blocks = cut(np.arange(len(edges) - 1), k)
    return [Fold(rows[edges[block[0]] : edges[block[-1] + 1]], len(rows)) for block in blocks]


def forward_chaining(times: ArrayLike, k: int) -> list[Split]:
    """Cut time into k + 1 stretches. Hold out each but the first, and train only on its past.

    The held-out stretches have equally many distinct times; the first takes what is left over.

    >>> for train, held_out in pc.forward_chaining([2021, 2022, 2023], 2):
    ...     print(train, held_out)
    [0] [1]
    [0 1] [2]
    """
    rows, edges = _timeline(times)
    count = len(edges) - 1
    if isinstance(k, (int, np.integer)) and not 2 <= k < count:
        raise InputError(
            f"Cannot make k = {k} forward folds from {count} distinct times: k must be at least 2, "
            "and less than the number of times, since the earliest is only trained on."
        )
    step = count // (whole(k, "k", 2) + 1)
    cuts = edges[count - k * step :: step]
    return [Split(rows[:start], rows[start:end]) for start, end in pairwise(cuts)]


def _timeline(times: ArrayLike) -> tuple[Indices, Indices | range]:
    """The rows in time order, and where each distinct time starts among them (and where the last ends)."""
    array = as_array(times, "times")
    if _rises(array):
        return np.arange(len(array)), range(len(array) + 1)
    rows, is_new = in_order(_sortable(array), "times")
    return rows, np.append(np.flatnonzero(is_new), len(rows))


def _rises(array: Targets) -> bool:
    """Whether these are finite numbers or dates, each above the last. A missing one is above nothing."""
    if array.ndim != 1 or len(array) < 2 or array.dtype.kind not in "iufM":
        return False
    if array.dtype.kind == "f" and (math.isinf(array[0]) or math.isinf(array[-1])):
        return False
    return bool(np.count_nonzero(array[1:] > array[:-1]) == len(array) - 1)


def _sortable(times: ArrayLike) -> Targets:
    """Text sorts in time order only if the year comes first, and each digit has the same place in every row."""
    array = keys(times, "times")
    if array.dtype.kind in "US" or isinstance(array[0], str):
        texts = dict.fromkeys(array.astype(str).tolist())
        layout = re.sub(r"\d", "0", next(iter(texts)))
        for text in texts:
            if not YEAR_FIRST.fullmatch(text) or re.sub(r"\d", "0", text) != layout:
                raise InputError(
                    f"The times are text such as {text!r}, whose order in time is not clear. Pass numbers, "
                    "dates, or text that is all written like '2024-01-15'."
                )
    return array
