"""How sure? A statistic of a table, with the interval and the test that suit its rows."""

from collections.abc import Generator
from dataclasses import replace
from typing import Any, Unpack

import numpy as np

from ...errors import InputError
from ...progress import Progress, finish, showing, subtask
from ...resampling.bootstrap import checked_resamples
from ...resampling.intervals import tail_of
from ...resampling.result import checked_method
from ...resampling.statistics.statistic import Statistic
from ..as_table import as_table
from .analysis import Analysis, Asked, with_test
from .counts import counts_in, estimate_counts
from .question import Names, name_of
from .result import Estimate

__all__ = ["Estimate", "estimate", "estimate_in_steps"]

# The bootstrap's share of the work. The permutation test has the rest.
BOOTSTRAP_SHARE = 0.8


class Options(Asked, total=False):
    method: str | None  # one of `Bootstrap.interval`'s
    level: float
    resamples: int
    rng: np.random.Generator | int | None


def estimate(
    table: Any, statistic: str | Statistic | None = None, of: Names = None, **options: Unpack[Options]
) -> Estimate:
    """Estimate a statistic of `table`: a `Table`, a DataFrame, a dictionary of columns, or typed counts.

    >>> result = estimate({"wait": [12, 15, 9, 22, 17, 11, 30, 14, 8, 19]}, "mean", of="wait", rng=0)
    >>> result.estimate, result.method, result.unit
    (15.7, 'studentized', 'rows')
    >>> [round(end, 3) for end in estimate("520 of 1,000").interval]
    [0.489, 0.551]
    """
    return finish(estimate_in_steps(table, statistic, of, **options))


def estimate_in_steps(
    table: Any, statistic: str | Statistic | None = None, of: Names = None, **options: Unpack[Options]
) -> Generator[Progress[Estimate | None], None, Estimate]:
    """`estimate` as a job that pauses, and yields the result so far: at first None."""
    if unknown := options.keys() - Options.__annotations__.keys():
        raise InputError(
            f"estimate has no keyword {min(unknown)}, only of, {', '.join(Options.__annotations__)}."
        )
    if isinstance(statistic, Statistic):
        statistic, q = name_of(statistic)
        if q is not None and options.setdefault("q", q) != q:
            raise InputError(f"The statistic has q={q:g}, so leave out the keyword q.")
    level, method = options.get("level", 0.95), options.get("method")
    resamples, rng = (
        checked_resamples(options.get("resamples", 2000)),
        np.random.default_rng(options.get("rng")),
    )
    tail_of(level)  # refuses a bad level
    if method is not None:
        checked_method(method)
    if isinstance(table, str | tuple | list):
        result = estimate_counts(counts_in(table), level, resamples, rng)
        for_tables = sorted(options.keys() - {"level", "resamples", "rng", "method"})
        if (
            of
            or for_tables
            or statistic not in (None, "proportion", result.statistic)
            or method not in (None, result.method)
        ):
            raise InputError(
                f"These counts give a {result.statistic}, by the method {result.method}. Other choices need a table."
            )
        return result

    analysis = Analysis(as_table(table), statistic or "mean", of, options)
    yield Progress(0, None)
    yield Progress(0, start := replace(analysis.start, level=level))
    draws = None
    if method or not analysis.trend:
        for draws in analysis.draws(resamples, rng, analysis.studentizes(method)):
            yield Progress(BOOTSTRAP_SHARE * len(draws.drawn) / resamples, replace(start, drawn=draws.drawn))
    result = analysis.with_interval(draws, method, level)
    shares = subtask(analysis.test(rng), BOOTSTRAP_SHARE, 1 - BOOTSTRAP_SHARE)
    so_far: Estimate | None = result
    return with_test(result, (yield from showing(shares, so_far)))
