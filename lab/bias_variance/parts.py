"""The readouts that every tab shares, and a warning for when they cannot be trusted."""

import pycore as pc
from lab.kit import Readout
from lab.kit.bias_variance import part_readout
from pycore.experiments.many_fits import Measured

from .settings import Settings

FEW_SETS = 20
ONE_FIT = "One training set gives one fit. Press Step for another: bias and variance belong to many fits."


def part_readouts(parts: pc.Decomposition | None, measured: Measured | None = None) -> list[Readout]:
    def of(name: str) -> float | None:
        return getattr(parts, name) if parts else None

    readouts = [
        part_readout("bias-squared", "Bias²", "bias", of("bias_squared"), of("bias_squared_se")),
        part_readout("variance", "+ Variance", "variance", of("variance"), of("variance_se")),
        part_readout("noise-variance", "+ Noise", "muted", of("noise_squared")),
        part_readout("total", "= Sum", "estimate", of("total")),
    ]
    if measured:
        readouts.append(part_readout("measured", "Measured on fresh data", "held-out", *measured))
    return readouts


def qualified(s: Settings, caption: str, parts: pc.Decomposition | None) -> str:
    """`caption`, with a warning if the parts are rough. One fit has no parts."""
    if s.sets == 1 or not parts:
        return ONE_FIT if s.sets == 1 else ""
    if round(parts.bias_squared, 4) < 0:
        caption += " Bias² is below 0 only by chance."
    if s.sets < FEW_SETS:
        return f"{caption} With so few fits, all this is rough."
    if parts.variance > 1e-12 and parts.variance_se > 0.3 * parts.variance:
        return f"{caption} A few wild fits decide the variance, so it is rough."
    return caption
