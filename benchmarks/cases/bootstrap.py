"""The bootstrap, its schemes and its formulas beside SciPy, which gets vectorised statistics, its fastest form."""

from functools import partial

import numpy as np
from scipy import stats
from sklearn.utils import resample

import pycore as pc
from pycore.arrays import Floats
from pycore.resampling.schemes.scheme import Scheme
from pycore.resampling.statistics.named import Named

from . import Call, Jobs

RESAMPLES = 2000


def correlation(x: Floats, y: Floats, axis: int) -> Floats:
    x, y = x - x.mean(axis, keepdims=True), y - y.mean(axis, keepdims=True)
    return np.asarray(np.vecdot(x, y) / np.sqrt(np.vecdot(x, x) * np.vecdot(y, y)))


def _slope(x: Floats, y: Floats, axis: int) -> Floats:
    x = x - x.mean(axis, keepdims=True)
    return np.asarray(np.vecdot(x, y) / np.vecdot(x, x))


def _spread(values: Floats) -> float:
    """A user's function, which takes one sample at a time."""
    return float(np.abs(values - values.mean()).mean())


def _intervals(n: int) -> Jobs:
    rows = np.random.default_rng(1).standard_normal((n, 2)).cumsum(1)
    x, y = rows.T.copy()
    theirs = partial(stats.bootstrap, n_resamples=RESAMPLES, rng=0)

    def ours(data: Floats, statistic: Named) -> Call:
        return lambda: pc.bootstrap(data, statistic, RESAMPLES, 0).interval("bca")

    return {
        "BCa of the mean": (ours(x, "mean"), partial(theirs, (x,), np.mean)),
        "BCa of the median": (ours(x, "median"), partial(theirs, (x,), np.median)),
        "BCa of the SD": (ours(x, "sd"), partial(theirs, (x,), np.std)),
        "BCa of a Quantile": (ours(x, pc.Quantile(0.9)), partial(theirs, (x,), partial(np.quantile, q=0.9))),
        "BCa of the correlation": (
            ours(rows, "correlation"),
            partial(theirs, (x, y), correlation, paired=True),
        ),
        "BCa of the slope": (ours(rows, "slope"), partial(theirs, (x, y), _slope, paired=True)),
        "BCa of a user's function": (ours(x, _spread), partial(theirs, (x,), _spread)),
    }


def _schemes(n: int) -> Jobs:
    """SciPy has no schemes, so it is given the samples or the simulator that come to the same."""
    rng = np.random.default_rng(1)
    rows = rng.exponential(size=(n, 2))
    x, y = rows.T.copy()
    fitted = np.polyval(np.polyfit(x, y, 1), x)
    theirs = partial(stats.bootstrap, n_resamples=RESAMPLES, rng=0, method="percentile")
    simulated = partial(stats.monte_carlo_test, statistic=np.mean, n_resamples=RESAMPLES)

    def ours(data: Floats, statistic: str, scheme: Scheme) -> Call:
        return lambda: pc.bootstrap(data, statistic, RESAMPLES, 0, scheme=scheme).interval("percentile")

    return {
        "bootstrap_batches": (
            lambda: [*pc.bootstrap_batches(x, "mean", RESAMPLES, 0)][-1].interval("percentile"),
            partial(theirs, (x,), np.mean, batch=200),
        ),
        "Strata": (
            ours(x, "mean", pc.Strata(np.arange(n) % 4)),
            partial(
                theirs, [x[i::4] for i in range(4)], lambda *parts, axis: sum(p.sum(axis) for p in parts) / n
            ),
        ),
        "Residuals": (
            ours(rows, "slope", pc.Residuals()),
            partial(theirs, (y - fitted,), lambda errors, axis: _slope(x, fitted + errors, axis)),
        ),
        "MOutOfN": (
            ours(x, "mean", pc.MOutOfN(n // 3)),
            partial(simulated, x[: n // 3], lambda size: rng.choice(x, size)),
        ),
        "Parametric": (
            ours(x, "mean", pc.Parametric(lambda rng, shape: rng.exponential(size=shape))),
            partial(simulated, x, rng.exponential),
        ),
        "resample_rows": (
            partial(pc.resample_rows, n, 200, rng),
            lambda: [resample(np.arange(n)) for _ in range(200)],
        ),
        "jackknife of the median, against a loop": (
            partial(pc.jackknife, x, "median"),
            lambda: [np.median(np.delete(x, row)) for row in range(n)],
        ),
        "slope_formula": (lambda: pc.slope_formula(x, y).interval(), partial(stats.linregress, x, y)),
        # A new probability each time, because quantiles are cached.
        "t_quantile": (
            lambda: pc.t_quantile(rng.uniform(0.9, 0.999), n),
            lambda: stats.t.ppf(rng.uniform(0.9, 0.999), n),
        ),
    }


def cases(scale: int) -> dict[str, Call]:
    return {name: ours for name, (ours, _) in (_intervals(200 * scale) | _schemes(200 * scale)).items()}


def rivals() -> Jobs:
    return {
        f"{name}, n = {n:,}": calls
        for n in (30, 2000)
        for name, calls in (_intervals(n) | _schemes(n)).items()
    }
