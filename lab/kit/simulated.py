"""The mean of a quantity over simulated data sets, with its Monte Carlo error."""

import math

from pycore.arrays import Floats

from .palette import Role
from .view import Readout


def mc_error(values: Floats) -> float:
    """The standard error of the mean; NaN for a single value."""
    return float(values.std(ddof=1)) / math.sqrt(len(values)) if len(values) > 1 else math.nan


def mean_readout(
    name: str, label: str, values: Floats, role: Role | None, *, signed: bool = False, spoiler: bool = True
) -> Readout:
    mean = float(values.mean())
    return Readout(name, label, mean, role, signed=signed, mc_error=mc_error(values), spoiler=spoiler)
