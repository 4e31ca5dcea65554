"""Statistics by name."""

from collections.abc import Callable

from numpy.typing import ArrayLike

from ...arrays import Floats, finite
from ...errors import InputError
from .means import Mean, Proportion
from .moments import Alpha, Correlation, Slope, StandardDeviation
from .quantiles import Quantile
from .statistic import Function, Statistic

Named = str | Statistic | Callable[[Floats], object]

STATISTICS: dict[str, Statistic] = {
    "mean": Mean(),
    "median": Quantile(0.5),
    "sd": StandardDeviation(),
    "max": Quantile(1),
    "proportion": Proportion(),
    "correlation": Correlation(),
    "slope": Slope(),
    "alpha": Alpha(),
}


def as_statistic(statistic: Named) -> Statistic:
    if isinstance(statistic, Statistic):
        return statistic
    if callable(statistic):
        return Function(statistic)
    if not isinstance(statistic, str) or statistic not in STATISTICS:
        raise InputError(
            f"The statistic must be a function or one of {', '.join(STATISTICS)}, not {statistic!r}."
        )
    return STATISTICS[statistic]


def estimated(data: ArrayLike, statistic: Statistic) -> tuple[Floats, float]:
    """A checked copy of the data, which later edits cannot reach, and the statistic's value on it."""
    rows = finite(data, "data").copy()
    if rows.ndim > 2:
        raise InputError(f"data must be values, or rows × columns, but it has {rows.ndim} dimensions.")
    if len(rows) < 2:
        raise InputError("Resampling needs at least 2 rows, but the data have 1.")
    rows = statistic.checked(rows)
    estimate = float(statistic.of(rows[None])[0])
    if estimate != estimate:
        raise InputError(f"The {statistic.name} is undefined for these data: {statistic.undefined_when}.")
    return rows, estimate
