"""Refuses a permutation test whose p-value would mean nothing."""

import math

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Floats
from ..errors import InputError
from .arrangements import Arrangements, Signs, Swaps, arrangements_of
from .bootstrap import checked_resamples
from .inputs import checked_sample
from .statistics.means import Proportion
from .statistics.paired import Paired, changes
from .statistics.statistic import Function, Statistic
from .statistics.studentized import Studentized

ALTERNATIVES = ("two-sided", "greater", "less")
# A few arrangements can all tie by chance, so this many more are tried before a refusal.
FURTHER_ARRANGEMENTS = 1000


def checked(
    data: ArrayLike, statistic: Statistic, resamples: int, alternative: str, studentize: bool
) -> tuple[Arrangements, Statistic]:
    """How to rearrange the data, and what to compute on each arrangement."""
    checked_resamples(resamples)
    if alternative not in ALTERNATIVES:
        raise InputError(f"The alternative must be one of {', '.join(ALTERNATIVES)}, not {alternative!r}.")
    if isinstance(statistic.statistic if isinstance(statistic, Paired) else statistic, Proportion):
        raise InputError(
            'One proportion has nothing to shuffle. To compare two, use Difference("proportion"), '
            'or Paired("mean") for pairs of zeros and ones.'
        )
    rows, _ = checked_sample(data, Function(len), "permutation_test")
    if statistic.columns == 1 and not isinstance(statistic, Function) and rows.size == 2 * len(rows):
        raise InputError(
            f"The {statistic.name} needs one column, but the data have 2. For pairs, give each pair's "
            "difference, or use Paired(statistic). For two groups, use Difference(statistic)."
        )
    rows, _ = checked_sample(data, statistic, "permutation_test")
    if studentize and not math.isfinite(Studentized(statistic)(rows)):
        raise InputError(
            f"The {statistic.name} cannot be studentized: its standard error is 0 in these data."
        )
    if isinstance(statistic, Paired):
        _refuse_dispersion(changes(rows), statistic.statistic)
    elif rows.size == len(rows):
        _refuse_dispersion(rows, statistic)
    ways = Swaps(rows) if isinstance(statistic, Paired) else arrangements_of(rows)
    return ways, Studentized(statistic) if studentize else statistic


def _refuse_dispersion(values: Floats, statistic: Statistic) -> None:
    """Flipping signs tests whether the centre is 0, which a statistic that ignores sign and centre cannot see."""
    observed, step = statistic(values), np.abs(values).max() or 1.0
    moved = -values, values - values.mean(), values + 2 * step
    if all(math.isclose(statistic(other), observed, rel_tol=1e-6) for other in moved):
        raise InputError(
            f"Flipping signs tests whether the values are centred on 0, but the {statistic.name} does not depend "
            'on their centre. Use "mean" or "median". To compare the SDs of two groups, use Difference("sd").'
        )


def refuse_unchanging(
    ways: Arrangements, statistic: Statistic, observed: float, null: Floats, rounding: float
) -> None:
    """A user's statistic that is the same in every arrangement would give p = 1, whatever the effect."""
    if not _is_users(statistic):
        return
    # A statistic of about 0 is rounded at the size of the data, not at its own.
    rounding = max(rounding, 1e-14 * min(float(np.abs(ways.data).max()), 1e4))
    if not (np.abs(null - observed) <= rounding).all() or _all_alike(ways):
        return
    rng = np.random.default_rng(0)
    further = (statistic(ways.arranged(ways.draw(rng))) for _ in range(FURTHER_ARRANGEMENTS))
    if all(abs(value - observed) <= rounding for value in further):
        change = "Flipping signs" if isinstance(ways, Signs) else "Shuffling the last column"
        raise InputError(
            f"{change} does not change this statistic, so there is nothing to test. For pairs in two columns, "
            'use Paired("mean"). For two groups, use Difference("mean") on rows of a value and then 0 or 1.'
        )


def _is_users(statistic: object) -> bool:
    """Ours tie in every arrangement only if the data do, and p = 1 is then the answer."""
    if isinstance(statistic, Function) or not type(statistic).__module__.startswith("pycore."):
        return True
    return hasattr(statistic, "statistic") and _is_users(statistic.statistic)


def _all_alike(ways: Arrangements) -> bool:
    """Whether the data leave nothing to rearrange."""
    if isinstance(ways, Signs):
        return not (changes(ways.data) if isinstance(ways, Swaps) else ways.data).any()
    varies = np.ptp(ways.data, axis=0) > 0
    return not (varies[-1] and varies[:-1].any())
