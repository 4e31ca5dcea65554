"""A finished bootstrap's interval, or the reason for none, and what a reader should know about it."""

import math
from dataclasses import replace

import numpy as np

from ...errors import InputError
from ...resampling.direct import WITHOUT_RESAMPLES, counts_ones, independent_rows, inner
from ...resampling.recommended import FEWEST_TO_STUDENTIZE
from ...resampling.result import METHODS, Bootstrap
from ...resampling.schemes.scheme import Resampler
from ...resampling.statistics.means import Mean
from ...resampling.statistics.paired import changes
from ..choice import Choice
from ..wording import counted
from .design import Design
from .result import Estimate

NO_SPREAD = (
    "It is the same in every bootstrap sample, so the bootstrap cannot say how much it would change in another "
    "sample. That needs more rows, or more precise measurements."
)
EXACT_FIT = (
    "The fit is exact, as when one column is worked out from others. The bootstrap cannot say how sure it is, "
    "since every bootstrap sample gives the same result."
)
NOT_TO_QUOTE = (
    "The interval and the standard error are given only because you named a method. Do not quote them."
)
AS_CHOSEN = "You chose it."
# With fewer rows, an SD's interval covers clearly too seldom for a population with a long tail.
ENOUGH_FOR_AN_SD = 100


def with_interval(
    result: Estimate, design: Design, boot: Bootstrap, resampler: Resampler, method: str | None
) -> Estimate:
    result, sample = replace(result, drawn=boot.drawn), design.sample
    if result.why and not method:  # What spoils the interval spoils the standard error too.
        return result
    se = boot.se if len(boot.replicates) > 1 else None
    if design.fits_exactly or (se is not None and np.ptp(boot.replicates) <= sample.rounding):
        result, se = replace(result, drawn=np.where(np.isnan(boot.drawn), np.nan, result.estimate)), 0.0
    if design.fits_exactly:
        return replace(result, why=EXACT_FIT)
    if se == 0 and not np.ptp(sample.values) and not counts_ones(resampler):
        return replace(result, why=result.why or NO_SPREAD)
    try:
        used, ends, reason = (
            (method, boot.interval(method, result.level), AS_CHOSEN)
            if method
            else boot.recommended(result.level)
        )
    except InputError as refusal:
        return replace(result, se=se, why=result.why or str(refusal))
    notes = [NOT_TO_QUOTE] if result.why else _cautions(design)
    if ends[1] - ends[0] <= max(sample.rounding, 1e-14 * abs(ends[1])):
        if sample.question.measure not in ("median", "quantile"):
            return replace(result, why=result.why or NO_SPREAD)
        ends = ends[0], ends[0]
        notes.append("So many values are equal that both ends of the interval are the same.")
    if boot.undefined:
        samples = counted(boot.undefined, "bootstrap sample")
        notes.append(f"The statistic cannot be computed in {samples}, which the results leave out.")
    least, most = sample.statistic.limits
    if ends[0] < least - 1e-9 or ends[1] > most + 1e-9:
        notes.append(
            f"The {METHODS[used]} interval includes impossible values. The recommended method avoids that."
        )
    choices = (*result.choices, Choice("method", used, reason))
    result = replace(result, se=se, by_formula=used in WITHOUT_RESAMPLES)
    if used == "student":
        result = _with_its_t_se(result, resampler)
    return replace(result, interval=ends, method=used, choices=choices, notes=(*result.notes, *notes))


def widened(se: float, resampler: Resampler) -> float:
    """A bootstrap's standard error as a t interval uses it: dividing by the degrees of freedom, and not by n."""
    size, df = resampler.size_and_df()
    return se * math.sqrt(size / df)


def _with_its_t_se(result: Estimate, resampler: Resampler) -> Estimate:
    """So that a reader who works out the estimate ± t × SE gets the interval."""
    if isinstance(inner(resampler.statistic), Mean) and independent_rows(resampler) and resampler.formula_se:
        return replace(result, se=resampler.formula_se, by_formula=True)
    return replace(result, se=widened(result.se or 0, resampler))


def _cautions(design: Design) -> list[str]:
    """Where the interval is known to cover less often than it claims."""
    question, data = design.sample.question, design.sample.data
    fewest, where = design.units, ""
    unit = "pairs" if question.form == "pairs" and design.scheme is None else design.unit
    if question.form == "two" and design.scheme is None:
        fewest, where = int(min(data[:, 1].sum(), len(data) - data[:, 1].sum())), " in one category"
    if question.form == "pairs" and design.sample.category:
        fewest, unit, where = min(fewest, int(np.count_nonzero(changes(data)))), "pairs", " that changed"
    elif design.sample.category and design.scheme is None:
        return []
    if fewest < FEWEST_TO_STUDENTIZE and not design.length:
        counts = counted(fewest, unit.removesuffix("s"))
        return [f"With only {counts}{where}, the interval is rough: it can miss more often than it claims."]
    if question.measure == "sd" and fewest < ENOUGH_FOR_AN_SD:
        return ["An SD depends on rare extreme values, so its interval can miss more often than it claims."]
    return []
