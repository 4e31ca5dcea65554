"""What a bootstrap gives."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from ..arrays import Floats, Indices, whole
from ..errors import InputError
from . import direct, intervals
from .history import History
from .intervals import Interval
from .recommended import Recommended, methods_to_try
from .statistics.deviations import sd

# Each method, and its name in a sentence.
METHODS = {
    "percentile": "percentile",
    "basic": "basic",
    "normal": "normal",
    "bca": "BCa",
    "studentized": "studentized",
    "expanded": "expanded percentile",
    "ratio": "ratio",
    "student": "t",
    "wilson": "Wilson",
    "effective-wilson": "adjusted Wilson",
    "newcombe": "Newcombe",
    "order": "order-statistic",
}


def checked_method(method: str) -> None:
    if method not in METHODS:
        raise InputError(f"The interval must be one of {', '.join(METHODS)}, not {method!r}.")


@dataclass(frozen=True, eq=False)
class Bootstrap:
    """The estimate and its bootstrap distribution. `drawn[r]` is resample r's statistic, NaN if undefined.

    >>> import pycore as pc
    >>> boot = pc.bootstrap([3, 5, 8, 13, 21], "mean", rng=0)
    >>> boot.rows(0).tolist(), float(boot.drawn[0])
    ([4, 3, 2, 1, 1], 10.4)
    """

    estimate: float
    drawn: Floats = field(repr=False)
    _history: History = field(repr=False)
    _percentiles: dict[float, Interval] = field(repr=False, default_factory=dict)

    @cached_property
    def replicates(self) -> Floats:
        """The statistic of each resample on which it is defined, in order."""
        return self.drawn[~np.isnan(self.drawn)]

    @property
    def undefined(self) -> int:
        """How many resamples were left out because the statistic is undefined on them."""
        return len(self.drawn) - len(self.replicates)

    @cached_property
    def se(self) -> float:
        """The standard deviation of the replicates, dividing by B − 1."""
        self._require(2, "A standard error")
        return float(sd(self.replicates))

    @property
    def bias(self) -> float:
        """The mean of the replicates, less the estimate."""
        self._require(1, "A bias estimate")
        return float((self.replicates - self.estimate).mean())

    def first(self, resamples: int) -> "Bootstrap":
        """The result as it stood after that many resamples."""
        return Bootstrap(
            self.estimate, self.drawn[: whole(resamples, "The number of resamples", 0)], self._history
        )

    def rows(self, resample: int) -> Indices:
        """The row numbers that gave `drawn[resample]`, in the order drawn."""
        if whole(resample, "The resample's number", 0) >= len(self.drawn):
            raise InputError(f"There is no resample {resample}: they run from 0 to {len(self.drawn) - 1}.")
        return self._history.resampler.rows(self._history.draw(resample))

    @property
    def method(self) -> str:
        """The method that `interval()` uses when none is named."""
        return self.recommended().method

    def recommended(self, level: float = 0.95) -> Recommended:
        """The interval that suits this statistic, scheme and sample, with its method and the reason for it."""
        resampler = self._history.resampler
        least, most = resampler.statistic.limits
        for method, reason in methods_to_try(resampler, intervals.tail_of(level)):
            try:
                low, high = self.interval(method, level)
            except InputError as error:
                refusal = error
            else:
                return Recommended(method, (max(low, least), min(high, most)), reason)
        raise refusal

    def interval(self, method: str | None = None, level: float = 0.95) -> Interval:
        """The low and high ends of a confidence interval: by one of `METHODS`, or else the recommended one."""
        if method is None:
            return self.recommended(level).interval
        checked_method(method)
        if method in direct.WITHOUT_RESAMPLES:
            return direct.WITHOUT_RESAMPLES[method](self._history.resampler, intervals.tail_of(level))
        tail = intervals.tail_of(level, len(self.replicates))
        if method in direct.FROM_THE_SE:
            return direct.FROM_THE_SE[method](self._history.resampler, self.se, tail)
        if method == "expanded":
            return intervals.expanded(self.replicates, tail, *self._history.resampler.size_and_df())
        if method == "normal":
            return intervals.normal(self.estimate, self.se, tail)
        if method == "bca":
            a = self._history.resampler.acceleration
            return intervals.bca(
                self.replicates, intervals.bias_term(self.estimate, self.replicates, self.se), a, tail
            )
        if method == "studentized":
            errors = self._history.standard_errors(len(self.drawn))[~np.isnan(self.drawn)]
            formula_se = self._history.resampler.formula_se
            return intervals.studentized(
                self.estimate, self.se if formula_se is None else formula_se, self.replicates, errors, tail
            )
        if tail not in self._percentiles:
            self._percentiles[tail] = intervals.percentile(self.replicates, tail)
        if method == "percentile":
            return self._percentiles[tail]
        return (intervals.basic if method == "basic" else intervals.ratio)(
            self.estimate, self._percentiles[tail]
        )

    def _require(self, least: int, what: str) -> None:
        if len(self.replicates) < least:
            kind = " on which the statistic is defined" if self.undefined else ""
            count = "1 resample" if least == 1 else f"{least} resamples"
            raise InputError(f"{what} needs at least {count}{kind}, not {len(self.replicates)}.")
