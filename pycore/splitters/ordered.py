"""Splitters for rows that come in time order. Rows with equal times always stay together."""

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Indices, whole
from ..errors import InputError
from .keys import ranks
from .plain import check_folds, cut
from .split import Fold, Split


def blocked_k_fold(times: ArrayLike, k: int) -> list[Split]:
    """Hold out each of `k` unbroken stretches of time, and train on what comes before and after it."""
    rows, edges = _timeline(times)
    check_folds(k, len(edges) - 1, "distinct times")
    blocks = cut(np.arange(len(edges) - 1), k)
    return [Fold(rows[edges[block[0]] : edges[block[-1] + 1]], len(rows)) for block in blocks]


def forward_chaining(times: ArrayLike, k: int) -> list[Split]:
    """Cut time into k + 1 stretches. Hold out each but the first, and train only on its past.

    The held-out stretches have equally many distinct times; the first takes what is left over.
    """
    rows, edges = _timeline(times)
    count = len(edges) - 1
    if isinstance(k, int | np.integer) and not 2 <= k < count:
        raise InputError(
            f"Cannot make k = {k} forward folds from {count} distinct times: k must be at least 2, "
            "and less than the number of times, since the earliest is only trained on."
        )
    step = count // (whole(k, "k", 2) + 1)
    starts = range(count - k * step, count, step)
    return [Split(rows[: edges[start]], rows[edges[start] : edges[start + step]]) for start in starts]


def _timeline(times: ArrayLike) -> tuple[Indices, Indices]:
    """The rows in time order, and where each distinct time starts among them (and where the last ends)."""
    moments, _ = ranks(times, "times")
    return np.argsort(moments, kind="stable"), np.concatenate([[0], np.cumsum(np.bincount(moments))])
