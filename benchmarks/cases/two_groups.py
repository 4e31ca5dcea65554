"""Timings of bootstraps of pairs, of two groups, and of a regression's coefficients."""

from functools import partial
from typing import Any

import numpy as np
from scipy import stats

import pycore as pc
from pycore.arrays import Floats, Mask

from . import Call, Jobs

RESAMPLES = 1000


def _coefficients(rows: Floats) -> Floats:
    return np.asarray(np.linalg.lstsq(rows[:, :-1], rows[:, -1])[0])


def _jobs(n: int) -> Jobs:
    """The interval is BCa, SciPy's default, unless the name says otherwise."""
    rows = np.random.default_rng(0).standard_normal((n, 5))
    x, thirds, halves = rows[:, 0], np.arange(n) % 3 == 0, np.arange(n) % 2 == 0
    theirs = partial(stats.bootstrap, n_resamples=RESAMPLES, rng=0)

    def difference(name: str, values: Floats, second: Mask, method: str = "bca") -> tuple[Call, Call]:
        groups, apart = np.column_stack([values, second]), (values[~second], values[second])
        centre: Any = np.median if name == "median" else np.mean
        return (
            lambda: pc.bootstrap(groups, pc.Difference(name), RESAMPLES, 0).interval(method),
            lambda: theirs(apart, lambda a, b, axis: centre(b, axis) - centre(a, axis), method=method),
        )

    return {
        "pairs": (
            lambda: pc.bootstrap(rows[:, :2], pc.Paired("mean"), RESAMPLES, 0).interval("bca"),
            lambda: theirs((rows[:, 1] - rows[:, 0],), np.mean),
        ),
        "two means": difference("mean", x, thirds),
        "two means, percentile": difference("mean", x, thirds, "percentile"),
        "two means of equal groups, percentile": difference("mean", x, halves, "percentile"),
        "two medians": difference("median", x, thirds),
        "two proportions": difference("proportion", (x > 0).astype(float), thirds),
        "four coefficients": (
            lambda: pc.bootstrap(rows, _coefficients, RESAMPLES, 0).interval("bca"),
            lambda: theirs((np.arange(n),), lambda drawn: _coefficients(rows[drawn])),
        ),
    }


def cases(scale: int) -> dict[str, Call]:
    return {f"bootstrap: {name}": ours for name, (ours, _) in _jobs(100 * scale).items()}


def rivals() -> Jobs:
    return {f"Bootstrap of {name}, n = {n}": calls for n in (50, 1000) for name, calls in _jobs(n).items()}
