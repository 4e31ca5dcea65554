"""The guide's picture of the standard errors: one bar for each."""

from collections.abc import Sequence

from lab.kit import Axis, Figure, Layer, Readout, bars, chart, extra, round_up, text

BARS = {"formula-se": "formula", "se": "bootstrap", "true-se": "true"}


def se_bars(readouts: Sequence[Readout], usual: float) -> Figure:
    """The axis has room for twice the `usual` SE, so that it seldom moves."""
    shown = [each for each in readouts if each.name in BARS]
    top = round_up(max(2 * usual, *(1.25 * (each.value or 0) for each in shown)))
    layers: list[Layer] = []
    for place, each in enumerate(shown):
        name, role = BARS[each.name], each.role or "muted"
        if each.value is not None:
            layers += [
                bars(name, [-place], [each.value], role, width=0.6, sideways=True, label=""),
                text(each.text, each.value + 0.1 * top, -place, role, level=True, id=name),
            ]
    names = {float(-place): BARS[each.name] for place, each in enumerate(shown)}
    axes = Axis("standard error of the slope", 0, top), Axis("method", 0.5 - len(shown), 0.5, ticks=names)
    return extra(chart("errors", "", "One bar for each standard error of the slope.", *axes, layers))
