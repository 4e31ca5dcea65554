"""Which statistics have shortcuts."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ...arrays import Floats, Indices
from ...resampling.statistics.difference import Difference
from ...resampling.statistics.means import Mean, Proportion
from ...resampling.statistics.moments import Alpha, Correlation, Slope, StandardDeviation
from ...resampling.statistics.paired import Paired
from ...resampling.statistics.quantiles import Quantile
from ...resampling.statistics.statistic import Component, Statistic
from .difference import DifferenceShortcuts
from .means import MeanShortcuts
from .moments import AlphaShortcuts, CorrelationShortcuts, SdShortcuts, SlopeShortcuts
from .paired import PairedShortcuts
from .quantiles import QuantileShortcuts
from .shortcut import Shortcuts

# By exact type, so that a subclass with a definition of its own never gets its parent's numbers.
SHORTCUTS: dict[type[Statistic], Callable[[Any], Shortcuts]] = {
    Mean: MeanShortcuts,
    Proportion: MeanShortcuts,
    Quantile: QuantileShortcuts,
    StandardDeviation: SdShortcuts,
    Correlation: CorrelationShortcuts,
    Slope: SlopeShortcuts,
    Alpha: AlphaShortcuts,
}


def shortcuts_for(statistic: Statistic) -> Shortcuts:
    """The statistic's own shortcuts, or else loops over its definition."""
    if type(statistic) is Difference and type(statistic.statistic) in SHORTCUTS:
        return DifferenceShortcuts(statistic, shortcuts_for(statistic.statistic))
    if type(statistic) is Paired and type(statistic.statistic) in SHORTCUTS:
        return PairedShortcuts(statistic, shortcuts_for(statistic.statistic))
    return SHORTCUTS.get(type(statistic), Shortcuts)(statistic)


def leave_each_out(data: Floats, statistic: Statistic, units: Indices) -> Floats | None:
    """The jackknife's values, or None if only the definition can give them."""
    if type(statistic) is Component:
        return _all_numbers_leaving_out(data, statistic, units)[:, statistic.place]
    shortcuts = shortcuts_for(statistic)
    return None if type(shortcuts) is Shortcuts else shortcuts.leaving_out(data, units, int(units.max()) + 1)


def _all_numbers_leaving_out(data: Floats, component: Component, units: Indices) -> Floats:
    """One call of the function for each unit serves all of its numbers."""
    kept, key = component.whole.jackknives, data.tobytes() + units.tobytes()
    if key not in kept:
        samples = (data.compress(units != unit, axis=0) for unit in range(units.max() + 1))
        kept[key] = np.array([component.numbers(sample, component.count) for sample in samples])
    return kept[key]
