"""A guide's picture of a few estimates: a bar for each, and a line for the truth."""

from collections.abc import Mapping

from resampling_lab.plots.charts import Axis, chart
from resampling_lab.plots.figures import Figure
from resampling_lab.plots.layers import Layer, bars, hline, text

from .extras import extra
from .view import Readout
from .words import number


def estimate_bars(title: str, axis: Axis, estimates: Mapping[str, Readout], truth: Readout) -> Figure:
    """`estimates` are by their bars' labels. In `show=`, a layer has the name of its readout."""
    layers: list[Layer] = []
    true = truth.value or 0
    values = {label: readout.value or 0 for label, readout in estimates.items()}
    for place, (label, readout) in enumerate(estimates.items()):
        role, value = readout.role or "estimate", values[label]
        # A label goes above the truth's line where it would otherwise lie on it.
        top = true if 0 < true - value < 0.08 * (axis.high - axis.low) else value
        layers += [
            bars(label, [place], [value], role, width=0.5, id=readout.name, label="", spoiler=True),
            text(label, place, top, role, id=readout.name, spoiler=True),
        ]
    layers.append(hline("true error", true, "truth", id=truth.name))
    sentence = "; ".join(f"{label}: {number(value)}" for label, value in values.items())
    across = Axis("how it was estimated", -0.6, len(estimates) - 0.4, ticks=())
    return extra(chart("bars", title, f"{sentence}; true error: {truth.text}.", across, axis, layers))
