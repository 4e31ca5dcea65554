"""What the labs on bias and variance share: the true curves, a pile of fits, and the parts of the error."""

import numpy as np

from pycore.arrays import Floats
from pycore.validation.decomposition import Decomposition
from resampling_lab.plots.charts import Axis
from resampling_lab.plots.layers import Layer, faint_lines, line
from resampling_lab.plots.palette import Role

from .settings import Choice
from .view import Readout
from .words import number


def curve_choice() -> Choice:
    return Choice("True curve", {"wave": "Wave", "line": "Line", "step": "Step", "bump": "Bump"})


def linear_error_axis(noise: float) -> Axis:
    """From 0, so that the parts of an error can be stacked. Its few ranges keep it still."""
    return Axis("mean squared error", 0, 0.7 if noise <= 0.4 else 1.4 if noise <= 0.7 else 2.8)


def pile(x: Floats, fits: Floats, truth: Floats, most: int) -> list[Layer]:
    """The latest `most` of the fits (sets × points), the average of them all, and the truth."""
    return [
        faint_lines("fits" if len(fits) <= most else f"{most} of the fits", x, fits[-most:], "estimate"),
        line("average fit", x, fits.mean(axis=0), "bias", width=3.5, label="average"),
        line("true curve", x, truth, "truth", width=2, label="truth", simple_label="true curve"),
    ]


def amount(value: float, digits: int = 3) -> str:
    """Plain decimals, so that parts can be added by eye and a bias of next to nothing reads as 0."""
    return number(round(value, digits), digits if abs(value) < 100 else 0)


def part_readout(name: str, label: str, role: Role, value: float | None, se: float | None = None) -> Readout:
    readout = Readout(name, label, value, role, spoiler=True)
    if value is not None:
        readout.text = amount(value, 4)
    if se is not None and np.isfinite(se):
        readout.error = f"± {amount(max(se, 1e-4) if se > 1e-12 else 0, 4)}"
    return readout


def bias_is_seen(parts: Decomposition) -> bool:
    """Whether bias² stands clear of its Monte Carlo error."""
    return parts.bias_squared > max(2 * np.nan_to_num(parts.bias_squared_se), 1e-12)
