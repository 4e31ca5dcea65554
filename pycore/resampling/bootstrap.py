"""The bootstrap: draw resamples, and compute the statistic on each."""

from collections.abc import Callable, Generator, Sequence
from typing import cast, overload

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Floats, whole
from ..errors import InputError
from ..fast.bootstrap import batches as fast
from ..progress import Updates, reporting
from .history import History
from .inputs import checked_sample
from .result import Bootstrap
from .schemes.groups import Strata
from .schemes.parametric import Parametric
from .schemes.rows import Rows
from .schemes.scheme import Resampler, Scheme
from .several import Bootstraps, bootstrap_several
from .statistics.difference import Difference
from .statistics.named import Named, as_statistic
from .statistics.statistic import Component, Function, SeveralNumbers, Statistic

MOST_RESAMPLES = 10_000_000


@overload
def bootstrap(  # type: ignore[overload-overlap]
    data: ArrayLike,
    statistic: Callable[[Floats], Floats | Sequence[float]],
    resamples: int = ...,
    rng: np.random.Generator | int | None = ...,
    *,
    scheme: Scheme | None = ...,
) -> Bootstraps: ...
@overload
def bootstrap(
    data: ArrayLike,
    statistic: Named,
    resamples: int = ...,
    rng: np.random.Generator | int | None = ...,
    *,
    scheme: Scheme | None = ...,
) -> Bootstrap: ...
def bootstrap(
    data: ArrayLike,
    statistic: Named,
    resamples: int = 1000,
    rng: np.random.Generator | int | None = None,
    *,
    scheme: Scheme | None = None,
) -> Bootstrap | Bootstraps:
    """Compute a statistic on many resamples of `data` (values, or rows × columns), to see how it varies.

    A resample is n rows drawn from the n with replacement, unless a `scheme` says otherwise. A function that
    returns several numbers gets a result for each.

    >>> boot = bootstrap([12, 15, 9, 22, 17, 11, 30, 14], "mean", resamples=1000, rng=0)
    >>> boot.estimate, round(boot.se, 2), [round(end, 1) for end in boot.interval("percentile")]
    (16.25, 2.24, [12.6, 20.9])
    """
    statistic, rng = as_statistic(statistic), np.random.default_rng(rng)
    resampler, *others = checked_resamplers(data, statistic, resamples, scheme)
    if others:
        return bootstrap_several(cast(Function, statistic), [resampler, *others], resamples, rng)
    if result := fast.bootstrap(resampler, resamples, rng):  # the same numbers, sooner
        return result

    history, replicates = History(resampler, rng), np.empty(resamples)
    for r in range(resamples):
        resample = resampler.resample(rng)  # by default, data[rng.integers(0, n, n)]
        replicates[r] = statistic(resample)
    return Bootstrap(resampler.estimate, resampler.adjusted(replicates), history)


def bootstrap_batches(
    data: ArrayLike,
    statistic: Named,
    resamples: int = 1000,
    rng: np.random.Generator | int | None = None,
    *,
    scheme: Scheme | None = None,
    studentize: bool = False,
) -> Generator[Bootstrap, None, Bootstrap]:
    """Yield the result so far after each batch of resamples. The last is what `bootstrap` returns.

    >>> [len(boot.drawn) for boot in bootstrap_batches(range(100), "mean", resamples=1500, rng=0)]
    [655, 1310, 1500]
    """
    job = bootstrap_in_steps(data, statistic, resamples, rng, scheme=scheme, studentize=studentize)
    return reporting(job, lambda progress: progress.so_far)


def bootstrap_in_steps(
    data: ArrayLike,
    statistic: Named,
    resamples: int = 1000,
    rng: np.random.Generator | int | None = None,
    *,
    scheme: Scheme | None = None,
    studentize: bool = False,
) -> Updates[Bootstrap]:
    """`bootstrap` as a job that pauses after each batch of resamples.

    `studentize` finds each resample's own SE as it goes, and not when that interval is first asked for.

    >>> [share for share, so_far in bootstrap_in_steps(range(100), "mean", resamples=1000, rng=0)]
    [0.655, 1.0]
    """
    resampler = checked_resampler(data, as_statistic(statistic), resamples, scheme)
    return (yield from fast.in_batches(resampler, resamples, np.random.default_rng(rng), studentize))


def checked_resamples(resamples: int) -> int:
    if whole(resamples, "The number of resamples", 1) > MOST_RESAMPLES:
        raise InputError(f"The number of resamples must be at most {MOST_RESAMPLES:,}, not {resamples:,}.")
    return resamples


def checked_resampler(
    data: ArrayLike, statistic: Statistic, resamples: int, scheme: Scheme | None
) -> Resampler:
    """Refuse bad input, and set the scheme to work. By default, two groups are each resampled alone."""
    checked_resamples(resamples)
    if isinstance(scheme, type):
        raise InputError(f"A scheme is made by a call: write {scheme.__name__}(…), with its brackets.")
    if scheme is not None and not hasattr(scheme, "resampler"):
        raise InputError(f"scheme must be a way to resample, such as Blocks(10), not {scheme!r:.60}.")
    rows, estimate = checked_sample(data, statistic)
    scheme = scheme or (Strata(rows[:, 1]) if isinstance(statistic, Difference) else Rows())
    return scheme.resampler(rows, statistic, estimate)


def checked_resamplers(
    data: ArrayLike, statistic: Statistic, resamples: int, scheme: Scheme | None
) -> list[Resampler]:
    """One resampler, or one for each number if a function returns several."""
    try:
        return [checked_resampler(data, statistic, resamples, scheme)]
    except SeveralNumbers as found:
        if not isinstance(statistic, Function):
            raise
        count = found.count
    if isinstance(scheme, Parametric) and scheme.truth is not None:
        raise InputError(f"truth is one number, but the statistic gives {count}: bootstrap each one alone.")
    components = (Component(statistic, place, count) for place in range(count))
    return [checked_resampler(data, component, resamples, scheme) for component in components]
