"""Timings of `estimate`: a whole analysis, against the SciPy calls that come nearest to it."""

from collections.abc import Callable
from functools import partial

import numpy as np
from scipy import stats

import pycore as pc
from pycore.arrays import Floats

Call = Callable[[], object]
RESAMPLES = 2000


def _gap(a: Floats, b: Floats, axis: int) -> Floats:
    return np.asarray(b.mean(axis) - a.mean(axis))


def _correlation(x: Floats, y: Floats, axis: int) -> Floats:
    a, b = x - x.mean(axis, keepdims=True), y - y.mean(axis, keepdims=True)
    return np.asarray(np.vecdot(a, b) / np.sqrt(np.vecdot(a, a) * np.vecdot(b, b)))


def _jobs(n: int) -> dict[str, tuple[Call, Call]]:
    """Ours also reads the table and looks for groups and time order. SciPy gives its default interval, BCa."""
    x, z, y = np.random.default_rng(0).standard_normal((3, n))
    treated = np.arange(n) % 2
    ours = partial(
        pc.estimate, {"x": x, "z": z, "y": y, "treated": treated}, of="y", resamples=RESAMPLES, rng=0
    )
    interval = partial(stats.bootstrap, n_resamples=RESAMPLES, rng=0)
    test = partial(stats.permutation_test, n_resamples=9999, rng=0)
    apart, design = (y[treated == 0], y[treated == 1]), np.column_stack([x, z, np.ones(n)])

    def fit(rows: Floats) -> Floats:
        return np.asarray(np.linalg.lstsq(design[rows.astype(int)], y[rows.astype(int)])[0])

    return {
        "mean": (partial(ours, "mean"), partial(interval, (y,), np.mean)),
        "two means and p": (
            partial(ours, "mean-difference", by="treated"),
            lambda: (interval(apart, _gap), test(apart, _gap)),
        ),
        "correlation and p": (
            partial(ours, "correlation", against="x"),
            lambda: (
                interval((x, y), _correlation, paired=True),
                test((y,), partial(_correlation, x), vectorized=True, permutation_type="pairings"),
            ),
        ),
        "coefficients": (
            partial(ours, "coefficients", against=["x", "z"]),
            partial(interval, (np.arange(n),), fit),
        ),
    }


def cases(scale: int) -> dict[str, Call]:
    return {f"estimate: {name}": ours for name, (ours, _) in _jobs(100 * scale).items()}


def rivals() -> dict[str, tuple[Call, Call]]:
    return {f"Estimate, {name}, n = {n}": calls for n in (50, 2000) for name, calls in _jobs(n).items()}
