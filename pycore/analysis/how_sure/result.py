"""What `estimate` gives."""

import math
from dataclasses import dataclass, field

import numpy as np

from ...arrays import Floats
from ...resampling.direct import FROM_THE_SE
from ...resampling.intervals import Interval
from ...resampling.result import METHODS
from ..choice import Choice, explained
from ..structure import Structure
from ..wording import rows_used, written
from .design import Design, Unit

EVERY_WAY = "in every possible way"


@dataclass(frozen=True)
class Coefficient:
    """The change in the outcome for one more unit of a number, or for a category against its `baseline`."""

    estimate: float
    se: float | None = None
    interval: Interval | None = None
    method: str | None = None
    p_value: float | None = None
    baseline: str = ""
    spread: float = 1.0  # the SD of a number, and 1 for a category


@dataclass(frozen=True, eq=False, repr=False)
class Estimate:
    """A statistic, and how sure it is. For a regression, the numbers here are the first coefficient's."""

    statistic: str
    what: str  # the statistic in words
    estimate: float
    n: int  # the rows, or the pairs, that were used
    level: float
    structure: Structure
    design: Design | None = None  # None for typed counts
    drawn: Floats = field(default_factory=lambda: np.empty(0))  # each resample's statistic, NaN if undefined
    se: float | None = None
    interval: Interval | None = None
    method: str | None = None
    by_formula: bool = False  # the interval needs no resamples
    why: str = ""  # why there is no sound interval, and what to do instead
    p_value: float | None = None
    test: str = ""  # how the p-value was found, or why there is none
    coefficients: dict[str, Coefficient] = field(default_factory=dict)
    choices: tuple[Choice, ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def unit(self) -> Unit:
        return self.design.unit if self.design else "rows"

    @property
    def replicates(self) -> Floats:
        return self.drawn[~np.isnan(self.drawn)]

    @property
    def interval_name(self) -> str:
        return " ".join(
            filter(None, [f"{self.level * 100:g}%", METHODS.get(self.method or ""), "confidence interval"])
        )

    @property
    def depends_on_seed(self) -> bool:
        """Whether `sentence` quotes anything that was drawn at random."""
        shuffled = self.p_value is not None and not self.test.endswith(EVERY_WAY)
        return self.interval is not None and not self.why and (shuffled or not self.by_formula)

    @property
    def sentence(self) -> str:
        """Fit for a report. It quotes no interval that is unsound."""
        return f"{self._finding()} {self.structure.assumed}".strip()

    def _finding(self) -> str:
        used = rows_used(self.n, self.design.sample.left_out) if self.design else f"n = {self.n:,}"
        if self.design and self.design.sample.question.form == "pairs":
            used = used.replace(";", " pairs;", 1)
        if self.coefficients:
            found = (
                f"In the {self.what}, the coefficients are: {'; '.join(map(self._term, self.coefficients))}"
            )
        else:
            found = f"The {self.what} is {self.written(self.estimate)}"
        if self.why or not (self.interval or self.coefficients):
            return f"{found} ({used}). {self.why}".strip()
        if self.interval and not self.coefficients:
            if self.se and (self.method == "student" or not self.by_formula):
                kind = "" if self.method == "student" else "bootstrap "
                found += f", with a {kind}standard error of {self.written(self.se)}"
            found += f", {self.interval_name} {' to '.join(map(self.written, self.interval))}"
            found += f", two-sided permutation {p_written(self.p_value)}" if self.p_value is not None else ""
        if self.by_formula:
            return f"{found} ({used})."
        undefined = len(self.drawn) - len(self.replicates)
        how = f"{len(self.drawn):,} bootstrap samples of {self.design.in_words() if self.design else 'the cases'}"
        how += f", {undefined:,} of them undefined and left out" if undefined else ""
        source = "standard error from " if self.method in FROM_THE_SE else ""
        return f"{found} ({source}{how}; {used})."

    def written(self, value: float) -> str:
        """To as many places as the uncertainty calls for."""
        low, high = self.interval or (0, 0)
        return number_written(value, self.se or (high - low) / 4)

    def __repr__(self) -> str:
        return explained(self.sentence, self.choices, self.notes)

    def _term(self, name: str) -> str:
        term = self.coefficients[name]
        label = f"“{name}”" + (f" against {term.baseline}" if term.baseline else "")
        details = []
        if term.interval and term.method and not self.why:
            ends = " to ".join(number_written(end, term.se) for end in term.interval)
            details.append(f"{self.level * 100:g}% {METHODS[term.method]} interval {ends}")
        if term.p_value is not None:
            details.append(f"permutation {p_written(term.p_value)}")
        return ", ".join([f"{label} {number_written(term.estimate, term.se)}", *details])


def number_written(value: float, se: float | None) -> str:
    """To the precision of `se`, or with none to six digits. An ordinary number never gets an exponent.

    >>> number_written(0.1 + 0.2, None), number_written(1 - 2e-16, None), number_written(1 - 1e-9, 4e-10)
    ('0.3', '1', '0.9999999990')
    """
    text = written(value, se or abs(value) / 1000)
    if se and "e" in text and 1e-4 <= abs(value) < 1e12:
        return f"{value:,.{-math.floor(math.log10(max(se, 1e-14 * abs(value))))}f}".replace("-", "−")
    digits, e, exponent = text.partition("e")
    return text if se or "." not in digits else digits.rstrip("0").rstrip(".") + e + exponent


def p_written(p_value: float) -> str:
    """A p-value as reports give it.

    >>> p_written(0.0312), p_written(0.0002)
    ('p = 0.031', 'p < 0.001')
    """
    return "p < 0.001" if p_value < 0.001 else f"p = {p_value:.3f}"
