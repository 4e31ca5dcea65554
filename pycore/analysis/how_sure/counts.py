"""Counts with no table: "520 of 1,000", or two such counts compared."""

import re
from numbers import Integral
from typing import Any, NamedTuple

import numpy as np

from ...errors import InputError
from ...resampling import intervals
from ...resampling.recommended import REASONS
from ...resampling.statistics.deviations import sd
from ..choice import Choice
from ..structure import Structure
from .p_values import exact_test
from .result import Estimate

MOST = 10**9
WHOLE = r"(\d{1,3}(?:[, \u00a0\u202f]\d{3})+|\d+)"
COUNT = re.compile(rf"\s*{WHOLE}\s*(?:of|out of|in|/)\s*{WHOLE}\s*", re.IGNORECASE)
ASSUMED = (
    "A count cannot show how its cases were chosen. They are taken to be independent, and chosen at random."
)


class Count(NamedTuple):
    ones: int
    n: int

    @property
    def share(self) -> float:
        return self.ones / self.n

    def __str__(self) -> str:
        return f"{self.ones:,} of {self.n:,}"


def counts_in(given: Any) -> list[Count]:
    """One count or two, each as text or as two whole numbers.

    >>> counts_in("520 of 1,000"), len(counts_in([(3, 10), "7/10"]))
    ([Count(ones=520, n=1000)], 2)
    """
    one = isinstance(given, str) or not any(isinstance(each, str | tuple | list) for each in given)
    if not one and len(given) > 2:
        raise InputError(f"Give one count, or two to compare, not {len(given)}.")
    return [_count(each) for each in ([given] if one else given)]


def estimate_counts(counts: list[Count], level: float, resamples: int, rng: np.random.Generator) -> Estimate:
    """The count in a resample is binomial, so no rows need be drawn."""
    first, *others = counts
    tail, drawn = (
        intervals.tail_of(level),
        rng.binomial(
            [*(each.n for each in counts)], [*(each.share for each in counts)], (resamples, len(counts))
        ),
    )
    shares = drawn / [each.n for each in counts]
    if others:
        (second,), method = others, "newcombe"
        name, what = "proportion-difference", f"difference in proportion ({first} minus {second})"
        value, replicates = first.share - second.share, shares[:, 0] - shares[:, 1]
        ends = intervals.newcombe((second.share, second.n), (first.share, first.n), tail)
    else:
        name, what, method = "proportion", f"proportion ({first})", "wilson"
        value, replicates, ends = first.share, shares[:, 0], intervals.wilson(first.share, first.n, tail)
    test = exact_test(first, others[0]) if others else None
    return Estimate(
        name,
        what,
        value,
        sum(each.n for each in counts),
        level,
        Structure("independent", "", ASSUMED),
        drawn=replicates,
        se=float(sd(replicates)) if resamples > 1 else None,
        interval=ends,
        method=method,
        by_formula=True,
        p_value=test.p_values[0] if test else None,
        test=test.how if test else "",
        choices=(Choice("method", method, REASONS[method]),),
        notes=(ASSUMED,),
    )


def _count(given: Any) -> Count:
    if isinstance(given, str) and (found := COUNT.fullmatch(given[:100])):
        given = [int(re.sub(r"\D", "", number)) for number in found.groups()]
    if not (
        isinstance(given, tuple | list)
        and len(given) == 2
        and all(isinstance(each, Integral) for each in given)
    ):
        raise InputError(f"A count is two whole numbers, such as “520 of 1,000”, not “{given!s:.40}”.")
    count = Count(*map(int, given))
    if not 1 <= count.n <= MOST:
        raise InputError(f"The total in “{count}” must be from 1 to {MOST:,}.")
    if not 0 <= count.ones <= count.n:
        raise InputError(f"The count in “{count}” must be from 0 to the total.")
    return count
