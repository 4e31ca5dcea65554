"""A finished bootstrap's interval, or the reason for none, and what a reader should know about it."""

from dataclasses import replace

import numpy as np

from ...errors import InputError
from ...resampling.intervals import Interval
from ...resampling.recommended import FEWEST_TO_STUDENTIZE
from ...resampling.result import METHODS, Bootstrap
from ...resampling.statistics.paired import changes
from ..choice import Choice
from ..wording import counted
from .design import Design
from .result import Estimate

NO_SPREAD = (
    "It is the same in every bootstrap sample, so the bootstrap cannot say how much it would change in another "
    "sample. That needs more rows, or more precise measurements."
)
AS_CHOSEN = "You chose it."
# With fewer rows, an SD's interval covers clearly too seldom for a population with a long tail.
ENOUGH_FOR_AN_SD = 100


def with_interval(result: Estimate, design: Design, boot: Bootstrap, method: str | None) -> Estimate:
    result = replace(result, drawn=boot.drawn, se=boot.se if len(boot.replicates) > 1 else None)
    if result.why and not method:
        return result
    try:
        used, ends, reason = (
            (method, boot.interval(method, result.level), AS_CHOSEN)
            if method
            else boot.recommended(result.level)
        )
    except InputError as refusal:
        return replace(result, why=result.why or str(refusal))
    notes = _cautions(design)
    if has_no_width(ends):
        values = design.sample.data.reshape(result.n, -1)[:, 0]
        if design.sample.question.measure not in ("median", "quantile") or not np.ptp(values):
            return replace(result, why=result.why or NO_SPREAD)
        notes.append("So many values are equal that both ends of the interval are the same.")
    if boot.undefined:
        samples = counted(boot.undefined, "bootstrap sample")
        notes.append(f"The statistic cannot be computed in {samples}, which the results leave out.")
    least, most = design.sample.statistic.limits
    if ends[0] < least - 1e-9 or ends[1] > most + 1e-9:
        notes.append(
            f"The {METHODS[used]} interval includes impossible values. The recommended method avoids that."
        )
    choices = (*result.choices, Choice("method", used, reason))
    return replace(result, interval=ends, method=used, choices=choices, notes=(*result.notes, *notes))


def has_no_width(ends: Interval) -> bool:
    """To within rounding."""
    return ends[1] - ends[0] <= 1e-14 * abs(ends[1])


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
