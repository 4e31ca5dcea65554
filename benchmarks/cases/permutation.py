"""Timings of permutation tests."""

from functools import partial

import numpy as np
from scipy import stats

import pycore as pc
from pycore.arrays import Floats

from . import Call, Jobs
from .bootstrap import correlation

RESAMPLES = 9999


def _means(a: Floats, b: Floats, axis: int) -> Floats:
    return np.asarray(b.mean(axis) - a.mean(axis))


def _medians(a: Floats, b: Floats, axis: int) -> Floats:
    return np.asarray(np.median(b, axis) - np.median(a, axis))


def _welch(a: Floats, b: Floats, axis: int) -> Floats:
    variance = a.var(axis, ddof=1) / a.shape[axis] + b.var(axis, ddof=1) / b.shape[axis]
    return np.asarray(_means(a, b, axis) / np.sqrt(variance))


def _jobs(n: int) -> Jobs:
    """SciPy gets a vectorised statistic, its fastest form."""
    x, y = np.random.default_rng(0).standard_normal((2, n))
    labels = np.arange(n) % 3 == 0
    groups, apart = np.column_stack([x, labels]), (x[~labels], x[labels])
    ours = partial(pc.permutation_test, resamples=RESAMPLES, rng=0)
    theirs = partial(stats.permutation_test, n_resamples=RESAMPLES, vectorized=True, rng=0)

    return {
        "two means": (partial(ours, groups, pc.Difference("mean")), partial(theirs, apart, _means)),
        "two medians": (partial(ours, groups, pc.Difference("median")), partial(theirs, apart, _medians)),
        "studentized": (
            partial(ours, groups, pc.Difference("mean"), studentize=True),
            partial(theirs, apart, _welch),
        ),
        "pairs": (partial(ours, x, "mean"), partial(theirs, (x,), np.mean, permutation_type="samples")),
        "correlation": (
            partial(ours, np.column_stack([x, y]), "correlation"),
            partial(theirs, (y,), partial(correlation, x), permutation_type="pairings"),
        ),
    }


def cases(scale: int) -> dict[str, Call]:
    return {f"permutation_test: {name}": ours for name, (ours, _) in _jobs(100 * scale).items()}


def rivals() -> Jobs:
    return {
        f"Permutation test, {name}, n = {n}": calls for n in (30, 500) for name, calls in _jobs(n).items()
    }
